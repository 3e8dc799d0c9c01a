"""Makes every form safe when it is stale, sent twice, or sent after its sender's sign-in has expired.

A form has only to hold `{% csrf_token %}`. docs/architecture.md says what that gives it.
"""
