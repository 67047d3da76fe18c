FROM gcr.io/oss-fuzz-base/base-builder:v1
RUN apt-get update && apt-get install -y --no-install-recommends zlib1g-dev liblzma-dev libbz2-dev liblz4-dev libzstd-dev
COPY . $SRC/tongs
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/tongs
