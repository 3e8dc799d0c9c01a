"""One settings file. With nothing set Arcadia runs embedded; DATABASE_URL and REDIS_URL together choose production.

docs/hosting.md lists the variables, and `arcadia.checks` says what is wrong with them.
"""

import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()


def number(name: str, default: int) -> int:
    given = env(name, default="") or str(default)
    if not given.isdecimal():
        raise ImproperlyConfigured(f"{name} is “{given}”. Give a whole number, such as {default}.")
    return int(given)


def one_of(name: str, default: str, *others: str) -> str:
    given: str = (env(name, default="") or default).lower()
    if given not in (default, *others):
        raise ImproperlyConfigured(f"{name} is “{given}”. Give one of: {', '.join((default, *others))}.")
    return given


def address(name: str) -> str:
    """A URL that may hold a password, which is why the message does not repeat it."""
    given: str = env(name, default="")
    try:
        parts = urlsplit(given)
        readable = "#" not in given and ("," in parts.netloc or parts.port != 0)  # PostgreSQL takes a list of hosts.
    except ValueError:
        readable = False
    if not readable:
        raise ImproperlyConfigured(
            f"{name} cannot be read as an address. Check its port, and percent-encode its user and password: "
            "write %23 for #, %2F for /, %3F for ?, %40 for @, %3A for : and %25 for %."
        )
    return given


PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout keeps them beside it.
ASSETS = PACKAGE.parent if (PACKAGE.parent / "manage.py").exists() else PACKAGE
DATA_DIR = Path(env("ARCADIA_DATA_DIR", default="") or platformdirs.user_data_dir("arcadia")).expanduser()

DATABASE_URL = address("DATABASE_URL")
REDIS_URL = address("REDIS_URL")
PRODUCTION = bool(DATABASE_URL and REDIS_URL)
DEBUG = env.bool("ARCADIA_DEBUG", default=False)

# Reading the settings writes nothing: `arcadia.cli` keeps a new key when it makes the data folder.
SECRET_KEY_FILE = DATA_DIR / "secret-key"
SECRET_KEY = env("SECRET_KEY", default="")
if not SECRET_KEY:
    if PRODUCTION:
        raise ImproperlyConfigured("Production needs SECRET_KEY. Make one with: openssl rand -hex 32")
    SECRET_KEY = SECRET_KEY_FILE.read_text() if SECRET_KEY_FILE.exists() else secrets.token_urlsafe(48)

# The site

SITE_URL = (env("SITE_URL", default="") or ("https://localhost" if PRODUCTION else "http://127.0.0.1:8000")).rstrip("/")
SITE_HOST = urlsplit(SITE_URL).hostname or "localhost"
ALLOWED_HOSTS = [SITE_HOST, "localhost", "127.0.0.1", "[::1]", *env.list("ALLOWED_HOSTS", default=[])]
ANYONE_MAY_START_A_CAMPAIGN = env.bool("ANYONE_MAY_START_A_CAMPAIGN", default=True)
OWN_GAMES_EACH = number("OWN_GAMES_EACH", 3 if ANYONE_MAY_START_A_CAMPAIGN else 0)

# From the lowest layer to the highest.
GAME_APPS = ["characters", "society", "military", "duelling", "domains", "turns"]

INSTALLED_APPS = [
    "arcadia",
    "arcadia.accounts",
    "arcadia.campaigns",
    *GAME_APPS,
    "arcadia.apps.GMAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "csp",
    "django_htmx",
    "drf_spectacular",
    "rest_framework",
    "template_partials",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "arcadia.writes.middleware.SafeWrites",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "arcadia.limits.no_nul",
    "arcadia.limits.size_limit",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "arcadia.accounts.middleware.own_time_zone",
]
ROOT_URLCONF = "arcadia.urls"
WSGI_APPLICATION = "arcadia.wsgi.application"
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
                "arcadia.campaigns.access.visit_context",
            ],
            "builtins": ["arcadia.templatetags.stamps"],
        },
    }
]
CSRF_FAILURE_VIEW = "arcadia.writes.unsent.csrf_failure"
FORM_RENDERER = "arcadia.forms.Renderer"

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

# Static files are served from where they are installed, so there is no collectstatic step.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 3600

# Storage

if DATABASE_URL:
    DATABASES = {"default": {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True, **env.db()}}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "arcadia.sqlite3",
            "CONN_MAX_AGE": 60,
            "OPTIONS": {
                # A large month's pages overflow the usual 2 MB of cache, and are then written more than once.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA cache_size=-65536",
                # A deferred transaction that reads and then writes fails at once if another has written meanwhile.
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                # A month has more statements than the usual 128, and would have each of them parsed anew.
                "cached_statements": 512,
            },
        }
    }
SERIALIZATION_MODULES = {"json": "arcadia.dumps"}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_TIMEOUTS = {"socket_connect_timeout": 2, "socket_timeout": 2}
IN_MEMORY = "django.core.cache.backends.locmem.LocMemCache"
CACHES = {
    "default": {"BACKEND": IN_MEMORY, "OPTIONS": {"MAX_ENTRIES": 5000}},
    "template_fragments": {"BACKEND": IN_MEMORY, "LOCATION": "fragments"},
}
if PRODUCTION:
    CACHES["default"] = {
        "BACKEND": "arcadia.cache.RedisOrMemory",
        "LOCATION": REDIS_URL,
        "OPTIONS": REDIS_TIMEOUTS,
    }

# Tasks

CELERY_BROKER_URL = REDIS_URL if PRODUCTION else "memory://localhost/"
# kombu would wait for ever on a Redis that is frozen. A task that cannot be sent is sent by a later tick.
CELERY_BROKER_TRANSPORT_OPTIONS = REDIS_TIMEOUTS
CELERY_BROKER_CONNECTION_TIMEOUT = 2
CELERY_TASK_PUBLISH_RETRY_POLICY = {"max_retries": 1, "interval_start": 0}
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_ALWAYS_EAGER = not PRODUCTION
CELERY_TASK_IGNORE_RESULT = True
# A worker takes no more than it is running, so no month waits behind another while a worker is idle. A task that is
# lost with its worker need not come back: the next tick finds in the database what is still to do.
CELERY_TASK_ACKS_LATE = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# How long a worker has a month before it is taken for dead. One that only hangs is killed, which frees its locks.
MONTH_LEASE_SECONDS = CELERY_TASK_TIME_LIMIT = number("MONTH_LEASE_SECONDS", 300)
# In seconds, which `arcadia.ticker` reads too.
PERIODS = {
    "turns.tasks.tick": 60,
    "turns.tasks.send_mail": 20,
    "turns.tasks.send_pushes": 20,
    "turns.tasks.call_webhooks": 60,
    "turns.tasks.remind": 300,
    "arcadia.tasks.heartbeat": 20,
    "arcadia.tasks.clear_receipts": 3600,
    "arcadia.tasks.clear_sessions": 24 * 3600,
}
# They expire, so that workers which come back after a day away do not first run a day's ticks.
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": period, "options": {"expires": max(period, 300)}}
    for task, period in PERIODS.items()
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"
SESSION_COOKIE_AGE = 90 * 24 * 3600  # A player may come only once a turn.
ACCOUNT_ADAPTER = "arcadia.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {"add_email": "arcadia.accounts.addresses.NewAddressForm"}
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "username*", "password1*"]
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Arcadia] "
ACCOUNT_EMAIL_VERIFICATION = one_of("EMAIL_VERIFICATION", "optional", "mandatory")
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_SESSION_REMEMBER = True

# Mail

EMAIL_URL = address("EMAIL_URL") or "consolemail://"
if urlsplit(EMAIL_URL).scheme not in env.EMAIL_SCHEMES:
    raise ImproperlyConfigured("EMAIL_URL names no mail server. Write smtp+tls://USER:PASSWORD@HOST:587.")
vars().update(env.email_url_config(EMAIL_URL))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = SERVER_EMAIL = env("EMAIL_FROM", default="") or f"Arcadia <arcadia@{SITE_HOST}>"
DISCORD = [f"https://{build}{host}" for host in ("discord.com", "discordapp.com") for build in ("", "ptb.", "canary.")]
WEBHOOK_ORIGINS = env.list("WEBHOOK_ORIGINS", default=DISCORD)
# Google's, Mozilla's, Apple's and Microsoft's.
BROWSER_MAKERS = ["fcm.googleapis.com", "updates.push.services.mozilla.com", "*.push.apple.com", "*.notify.windows.com"]
PUSH_ORIGINS = env.list("PUSH_ORIGINS", default=[f"https://{host}" for host in BROWSER_MAKERS])

# The API

REST_FRAMEWORK: dict[str, Any] = {"DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema"}
SPECTACULAR_SETTINGS = {
    "TITLE": "Arcadia",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "POSTPROCESSING_HOOKS": ["turns.api.schema.add_structs"],
}
API_CALLS_A_MINUTE = number("API_CALLS_A_MINUTE", 120)

# Security

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

DATA_UPLOAD_MAX_MEMORY_SIZE = 1024**2
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
DATA_UPLOAD_MAX_NUMBER_FILES = 200  # A GM’s back numbers.
UPLOAD_MAX_SIZE = number("UPLOAD_MAX_MB", 100) * 1024**2  # A file sent to the admin.

HTTPS = SITE_URL.startswith("https://")
# Arcadia does not speak TLS itself, so an https address means a proxy in front.
TRUSTED_PROXIES = ALLAUTH_TRUSTED_PROXY_COUNT = REST_FRAMEWORK["NUM_PROXIES"] = number("TRUSTED_PROXIES", int(HTTPS))
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if TRUSTED_PROXIES else None
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    # Without a root handler, an error in an eager task is silent.
    "root": {"handlers": ["console"], "level": one_of("LOG_LEVEL", "warning", "error", "info", "debug").upper()},
    "loggers": {
        "django": {"handlers": [], "level": "NOTSET"},
        "waitress.queue": {"level": "ERROR"},
        # Below this they log each address that they call, and a webhook's or a push service's is a secret.
        **{library: {"level": "WARNING"} for library in ("httpx", "httpcore", "urllib3")},
    },
}
