"""What the page shows and asks for. `web/engine/protocol.js` has the shapes."""
