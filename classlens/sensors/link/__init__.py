"""The encrypted link between each Kinect's node and the recorder."""
