# `docker compose up` serves http://127.0.0.1:8000 from PostgreSQL.
# The database has no published port. Set POSTGRES_PASSWORD before the first start all the same.
# `docker compose --profile citus up citus-server` serves it from a Citus cluster instead, with data of its own.

x-citus-node: &citus-node
  profiles: [citus]
  image: citusdata/citus:14.0.0-pg17
  environment:
    POSTGRES_USER: uno
    POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-uno}
    PGPASSWORD: ${POSTGRES_PASSWORD:-uno} # For the nodes' connections to each other.
  healthcheck: &postgres-is-ready
    # Over TCP: while it first sets itself up, the image answers on its socket only.
    test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "uno"]
    interval: 2s
    timeout: 5s
    retries: 30
  restart: unless-stopped

services:
  server: &server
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
    healthcheck: *postgres-is-ready
    restart: unless-stopped

  citus-server:
    <<: *server
    profiles: [citus]
    environment: &on-citus
      UNO_DATABASE_URL: postgresql://uno@coordinator/uno
      PGPASSWORD: ${POSTGRES_PASSWORD:-uno}
    depends_on:
      distribute:
        condition: service_completed_successfully

  distribute:
    profiles: [citus]
    build: .
    command: [distribute, --worker, worker-1, --worker, worker-2]
    environment: *on-citus
    healthcheck:
      disable: true
    depends_on:
      coordinator: { condition: service_healthy }
      worker-1: { condition: service_healthy }
      worker-2: { condition: service_healthy }

  coordinator:
    <<: *citus-node
    volumes: [coordinator:/var/lib/postgresql/data]

  worker-1:
    <<: *citus-node
    volumes: [worker-1:/var/lib/postgresql/data]

  worker-2:
    <<: *citus-node
    volumes: [worker-2:/var/lib/postgresql/data]

volumes:
  data:
  coordinator:
  worker-1:
  worker-2:
