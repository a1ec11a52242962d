"""Who can get at the server: this computer, this network, or anybody with the link."""
