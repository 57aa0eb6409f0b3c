#!/bin/sh
# Writes NAME.gz beside each file of a built site that is not compressed already.
set -eu
find "${1:?usage: precompress.sh FOLDER}" -type f \
    ! -name '*.gz' ! -name '*.gzip' ! -name '*.png' ! -name '*.webp' ! -name '*.woff2' ! -name '*.zip' \
    -exec gzip --best --force --keep --no-name {} +
