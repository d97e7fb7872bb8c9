"""Files, links and exports. All stored data is loaded through here."""
