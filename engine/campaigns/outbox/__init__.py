"""What is waiting to be sent: adding to it, and loading a job for drawing."""
