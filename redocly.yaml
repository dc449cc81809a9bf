extends: [recommended-strict]
telemetry: "off"
rules:
  # The probes have no 4xx answers.
  operation-4xx-response: "off"
