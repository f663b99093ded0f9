FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# The prepare script would build before the sources are here, and onnxruntime-node's would fetch CUDA.
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && chmod +x dist/src/main.js
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4100 BAYLINE_DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma/migrations prisma/migrations
COPY --from=build /app/data data
COPY --from=build /app/dist dist
RUN ln -s /app/dist/src/main.js /usr/local/bin/bayline \
  && install -d -o node -g node -m 700 /data
USER node
# The assistant's models are fetched into /data/models at the first start.
VOLUME /data
EXPOSE 4100 4102
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["bayline", "serve"]
