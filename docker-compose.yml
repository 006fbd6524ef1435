# `docker compose up` serves http://127.0.0.1:8000 from PostgreSQL.
# The database has no published port. Set POSTGRES_PASSWORD before the first start all the same.

services:
  server:
    build: .
    environment:
      UNO_DATABASE_URL: postgresql://uno@db/uno
      PGPASSWORD: ${POSTGRES_PASSWORD:-uno}
    ports:
      - "${UNO_PUBLISH:-127.0.0.1:8000}:8000"
    depends_on:
      db:
        condition: service_healthy
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/readyz', timeout=4)"]
      interval: 10s
      timeout: 5s
      start_period: 30s
    restart: unless-stopped

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: uno
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-uno}
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, the image answers on its socket only.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "uno"]
      interval: 2s
      timeout: 5s
      retries: 30
    restart: unless-stopped

volumes:
  data:
