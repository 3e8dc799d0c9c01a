FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/arcadia uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.13-slim
COPY --from=build /opt/arcadia /opt/arcadia
ENV PATH=/opt/arcadia/bin:$PATH PYTHONUNBUFFERED=1
RUN useradd --create-home arcadia
USER arcadia
WORKDIR /home/arcadia
EXPOSE 8000
CMD ["gunicorn", "arcadia.wsgi", "--bind", "0.0.0.0:8000", "--workers", "2", "--threads", "4"]
