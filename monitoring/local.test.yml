rule_files: [local.rules.yml]
evaluation_interval: 1m

tests:
  - name: profiles that are right, wrong, general and seldom used
    interval: 1m
    input_series:
      - series: 'zerolayer_profile_mismatch_rate_sum{profile="right",version="1"}'
        values: 0+8.3x90
      - series: 'zerolayer_profile_mismatch_rate_count{profile="right",version="1"}'
        values: 0+10x90
      - series: 'zerolayer_profile_mismatch_rate_sum{profile="wrong",version="1"}'
        values: 0+9x90
      - series: 'zerolayer_profile_mismatch_rate_count{profile="wrong",version="1"}'
        values: 0+10x90
      - series: 'zerolayer_profile_mismatch_rate_sum{profile="default",version="1"}'
        values: 0+9x90
      - series: 'zerolayer_profile_mismatch_rate_count{profile="default",version="1"}'
        values: 0+10x90
      - series: 'zerolayer_profile_mismatch_rate_sum{profile="rare",version="1"}'
        values: 0+0.1x90
      - series: 'zerolayer_profile_mismatch_rate_count{profile="rare",version="1"}'
        values: 0+0.1x90
    alert_rule_test:
      - eval_time: 80m
        alertname: ZerolayerProfileMismatch
        exp_alerts:
          - exp_labels: { severity: info, profile: wrong, version: "1" }
            exp_annotations:
              summary: Requests seem to be about something other than their profile's subject.
              description: "The mean mismatch is above 0.86, over at least 30 samples in an hour. Check that callers name the right profile."

  - name: profiles that move the model, and that do not
    interval: 1m
    input_series:
      - series: 'zerolayer_context_weight_avg_sum{profile="working",version="1"}'
        values: 0+1.2x90
      - series: 'zerolayer_context_weight_avg_count{profile="working",version="1"}'
        values: 0+10x90
      - series: 'zerolayer_context_weight_avg_sum{profile="inert",version="1"}'
        values: 0+0.1x90
      - series: 'zerolayer_context_weight_avg_count{profile="inert",version="1"}'
        values: 0+10x90
    alert_rule_test:
      - eval_time: 80m
        alertname: ZerolayerProfileInert
        exp_alerts:
          - exp_labels: { severity: info, profile: inert, version: "1" }
            exp_annotations:
              summary: The profile hardly moves the local model's replies.
              description: "The mean weight is below 0.05, over at least 30 replies in an hour. Run `zerolayer profiles explain`."
