image: { repository: zerolayer, tag: test }
secrets: { keys: zerolayer-keys, env: zerolayer-env }
