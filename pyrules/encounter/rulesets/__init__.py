"""One folder for each rule set. Each defines `RULES`, a `RuleSet`."""
