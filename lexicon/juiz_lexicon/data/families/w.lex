format: 1
# Word families, letter W. A few words stand under a root of another letter.

[families]
web: webcam, website, webdesigner
windsurfe: windsurfista
