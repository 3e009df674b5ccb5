format: 1
campaign: long-thaw.campaign.yaml
missions: [foothold.test.yaml, fuel-depot.test.yaml, thaw.test.yaml]
