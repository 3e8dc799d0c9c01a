"""One settings file. With nothing set Arcadia runs embedded; DATABASE_URL and REDIS_URL choose production."""

from pathlib import Path

import environ
import platformdirs

env = environ.Env()

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout keeps them beside it.
ASSETS = PACKAGE.parent if (PACKAGE.parent / "manage.py").exists() else PACKAGE
DATA_DIR = Path(env("ARCADIA_DATA_DIR", default=platformdirs.user_data_dir("arcadia")))

SECRET_KEY = env("SECRET_KEY", default="development")

# From the lowest layer to the highest.
GAME_APPS = ["characters", "society", "military", "duelling", "domains", "turns"]

INSTALLED_APPS = [
    "arcadia",
    "arcadia.accounts",
    "arcadia.campaigns",
    *GAME_APPS,
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]
ROOT_URLCONF = "arcadia.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

if env("DATABASE_URL", default=""):
    DATABASES = {"default": env.db()}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "arcadia.sqlite3",
            # A deferred transaction that reads and then writes fails at once if another has written meanwhile.
            "OPTIONS": {"init_command": "PRAGMA journal_mode=WAL", "transaction_mode": "IMMEDIATE", "timeout": 30},
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
AUTH_USER_MODEL = "accounts.User"

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
