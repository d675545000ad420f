# The gateway. See docs/guides/deployment.md.
FROM node:24-slim AS build
WORKDIR /src
COPY . .
RUN npm run -s prepare

# The CLI is one bundle, so the image needs no node_modules. Node 24 has SQLite built in.
FROM node:24-slim
COPY --from=build /src/packages/cli/package.json /opt/zerolayer/
COPY --from=build /src/packages/cli/dist /opt/zerolayer/dist
# A new volume takes this owner and mode. The group lets the gateway run under another user id.
RUN install -d -o node -g node -m 770 /var/lib/zerolayer
ENV ZEROLAYER_DATA_FOLDER=/var/lib/zerolayer
VOLUME /var/lib/zerolayer
# This is `node`. Kubernetes can tell that a user is not root only from a number.
USER 1000:1000
WORKDIR /etc/zerolayer
EXPOSE 4000
ENTRYPOINT ["node", "/opt/zerolayer/dist/zerolayer.js"]
CMD ["serve", "--host", "0.0.0.0"]
