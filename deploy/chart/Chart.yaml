apiVersion: v2
name: zerolayer
description: A gateway for the Claude Messages API
type: application
version: 0.2.0
kubeVersion: ">=1.25.0-0"
