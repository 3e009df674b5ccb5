ruleset: classic
same-as: red-alert
