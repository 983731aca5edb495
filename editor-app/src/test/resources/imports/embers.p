Embers
- Delay -
active: false
- Duration - 
lowMin: 1000.0
lowMax: 1000.0
- Count - 
min: 3
max: 20
- Emission -
lowMin: 0
lowMax: 0
highMin: 30
highMax: 30
relative: false
scalingCount: 1
scaling0: 1
timelineCount: 1
timeline0: 0.0
- Life -
lowMin: 0
lowMax: 0
highMin: 2000
highMax: 2000
relative: false
scalingCount: 1
scaling0: 1
timelineCount: 1
timeline0: 0.0
- Life Offset -
active: false
- X Offset -
active: false
- Y Offset -
active: false
- Spawn Shape - 
shape: point
- Scale -
lowMin: 10
lowMax: 10
highMin: 30
highMax: 30
relative: false
scalingCount: 2
scaling0: 0
scaling1: 1
timelineCount: 2
timeline0: 0.0
timeline1: 1.0
- Velocity -
active: true
lowMin: 0
lowMax: 0
highMin: 200
highMax: 200
relative: false
scalingCount: 1
scaling0: 1
timelineCount: 1
timeline0: 0.0
- Angle -
active: true
lowMin: 0
lowMax: 0
highMin: 90
highMax: 90
relative: false
scalingCount: 1
scaling0: 1
timelineCount: 1
timeline0: 0.0
- Rotation -
active: false
- Wind -
active: true
lowMin: 0
lowMax: 0
highMin: -50
highMax: -50
relative: false
scalingCount: 1
scaling0: 1
timelineCount: 1
timeline0: 0.0
- Gravity -
active: false
- Tint - 
colorsCount: 6
colors0: 1.0
colors1: 0.0
colors2: 0.0
colors3: 0.0
colors4: 0.0
colors5: 1.0
timelineCount: 2
timeline0: 0.0
timeline1: 1.0
- Transparency -
lowMin: 0
lowMax: 0
highMin: 1
highMax: 1
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0
timelineCount: 2
timeline0: 0.0
timeline1: 1.0
- Options - 
attached: false
continuous: true
aligned: false
additive: true
behind: false
- Image Path -
C:\art\spark.png
