"""What the player's own games show: findings, the drills made of them, and when each is due."""
