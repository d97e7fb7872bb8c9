"""The requests that the page can make: `module.function`, each given the Desk first."""
