"""A campaign's pages. Each package lists its own."""

from turns.advice import urls as advice
from turns.dealings import urls as dealings
from turns.diary import urls as diary
from turns.gazette import urls as gazette
from turns.handbook import urls as handbook
from turns.home import urls as home
from turns.own_games import urls as own_games
from turns.sheet import urls as sheet
from turns.talk import urls as talk

urlpatterns = [
    *home.pages,
    *own_games.pages,
    *sheet.pages,
    *gazette.pages,
    *talk.pages,
    *diary.pages,
    *dealings.pages,
    *advice.pages,
    *handbook.pages,
]
