"""Powers, team abilities and combat abilities as they read up to 2010."""
