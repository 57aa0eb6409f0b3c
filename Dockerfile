# docker build -t minesweeper . && docker run --rm -p 8080:8080 minesweeper
FROM node:20-bookworm-slim AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3-venv \
    && python3 -m venv /venv
WORKDIR /source
COPY . .
RUN /venv/bin/pip install . \
    && /venv/bin/sweeper build /site \
    && sh deploy/precompress.sh /site

FROM nginx:1.28-alpine
WORKDIR /srv/minesweeper
COPY deploy/nginx.conf ./
COPY --from=build /site site
RUN mkdir run && chown nginx run
USER nginx
EXPOSE 8080
ENTRYPOINT ["nginx", "-e", "stderr", "-p", "/srv/minesweeper", "-c", "nginx.conf"]
