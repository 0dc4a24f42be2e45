"""Staff phones: what each role may see and send, and a file for each subject with its views and its words."""
