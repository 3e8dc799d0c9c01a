from django.urls import path

from turns.notices.devices import notices
from turns.talk import api
from turns.talk.views import letters, posts, rooms, threads

calls = [path("letters/", api.Letters.as_view())]
pages = [
    path("letters/", letters.letters, name="letters"),
    path("notices/", notices, name="notices"),
    path("talk/", rooms.talk, name="talk"),
    path("talk/search/", rooms.search, name="talk_search"),
    path("talk/mentions/", rooms.mentions, name="mentions"),
    path("talk/muted/", rooms.muted, name="muted"),
    path("talk/download/", letters.download, name="talk_download"),
    path("talk/rooms/<str:key>/", rooms.room, name="room"),
    path("talk/rooms/<str:key>/new/", threads.begin, name="new_thread"),
    path("talk/threads/<slug:key>/", threads.thread, name="thread"),
    path("talk/threads/<slug:key>/latest/", threads.latest, name="thread_latest"),
    path("talk/threads/<slug:key>/options/", threads.options, name="thread_options"),
    path("talk/posts/<int:number>/", posts.options, name="post"),
    path("talk/posts/<int:number>/vote/", posts.vote, name="vote"),
]
