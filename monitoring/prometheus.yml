# A Prometheus that scrapes one gateway. The rules expect the job to be called `zerolayer`.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - "*.rules.yml"

scrape_configs:
  - job_name: zerolayer
    static_configs:
      - targets: ["127.0.0.1:4000"]
    # With a key file, /metrics needs a key that has the scope `metrics.read`.
    # authorization:
    #   credentials_file: /etc/prometheus/zerolayer.key
