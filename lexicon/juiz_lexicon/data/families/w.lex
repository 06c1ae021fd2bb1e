format: 1
# Word families whose root starts with W.

[families]
web: webcam, website, webdesigner
windsurfe: windsurfista
