"""What both doors need: who is asking, what they may send, and how a refusal is put."""
