# The full image has Python and a C++ compiler, in case SQLite cannot be downloaded ready-made.
FROM node:24-trixie AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
RUN npm rebuild better-sqlite3
COPY . .
RUN node scripts/prepare.js
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund
RUN chmod +x dist/cli/main.js && mkdir bin && ln -s ../dist/cli/main.js bin/peril-dice

FROM node:24-trixie-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/assets assets
COPY --from=build /app/lsl lsl
COPY --from=build /app/dist dist
COPY --from=build /app/bin bin
# Variables and not flags, so that other commands run in the container find the same database.
ENV PATH=/app/bin:$PATH NODE_ENV=production PERIL_DATA=/data PERIL_HOST=0.0.0.0 PORT=3000
WORKDIR /data
# A new volume takes the owner of the folder that it covers.
RUN chown node:node .
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=5m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["peril-dice", "serve"]
