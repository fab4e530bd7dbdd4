ARG NODE_IMAGE=docker.io/library/node:24-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY tsconfig.json ./
COPY src ./src
COPY scripts/build-pod.js ./scripts/
RUN npm run build && rm -r dist/runner && node scripts/build-pod.js pod
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund
# Types and source maps are over half of the dependencies' files, and Node reads none of them.
RUN find node_modules -type f \( -name '*.d.*ts' -o -name '*.map' \) -exec rm {} +
COPY crds ./crds
# A checkout made under a strict umask would be unreadable to the image's user.
RUN chmod -R a+rX package.json crds
RUN chmod a+x dist/cli/main.js && mkdir bin && ln -s /app/dist/cli/main.js bin/agentrun

FROM ${NODE_IMAGE}
LABEL org.opencontainers.image.title="agentrun-operator" \
      org.opencontainers.image.description="Runs AI agents as Kubernetes Jobs and carries them through provider outages"
# For the containers that clone and deliver. A base that has git needs no network here.
RUN command -v git || { apt-get update && \
      apt-get install --yes --no-install-recommends git ca-certificates && \
      rm -r /var/lib/apt/lists/*; }
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules ./node_modules
COPY --from=build /app/crds ./crds
COPY --from=build /app/dist ./dist
COPY --from=build /app/pod ./pod
# For a shell in this image, as in a CronJob that runs `agentrun submit`.
COPY --from=build /app/bin /usr/local/bin
# A number, because the kubelet cannot check runAsNonRoot against a name.
USER 1000:1000
EXPOSE 8080
# Otherwise the size of the young heap, and with it the figures in docs/figures.md, would vary with
# the release of Node and the memory limit.
ENTRYPOINT ["node", "--max-semi-space-size=16", "dist/cli/main.js"]
CMD ["controller"]
