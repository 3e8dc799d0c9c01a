"""What is sent out, through one outbox."""
