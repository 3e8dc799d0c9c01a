"""Talk in an export: `participants`, `threads`, `letters`, and `posts`, which are all the others.

A letter from 1.0.0 names only its two men. It goes to whoever takes their seats.
"""
