#!/bin/sh
# Gradescope runs this once, as root, to build the autograder's image.
set -eu
apt-get update
apt-get install -y default-jdk-headless curl
command -v npm || apt-get install -y npm
# Mazeway needs Node 20.20, which is newer than most images have.
if [ "$(node -p 'const [major, minor] = process.versions.node.split(".").map(Number); major * 100 + minor')" -lt 2020 ]; then
  npm install --global n
  n 22
  hash -r
fi
npm install --global "$(dirname "$0")"/mazeway-*.tgz
