format: 1
# Fish and sea animals that are commonly eaten.

[animal]
+camarão | is: fruto do mar
+lagosta | is: fruto do mar
+lagostim | is: fruto do mar
+caranguejo | is: fruto do mar
+polvo | is: fruto do mar
+lula | is: fruto do mar
+choco | is: fruto do mar
+ostra | is: fruto do mar
+mexilhão | is: fruto do mar
+vieira | is: fruto do mar
+amêijoa | is: fruto do mar
+berbigão | is: fruto do mar
+lambreta | is: fruto do mar
+conquilha | is: fruto do mar
+lingueirão | is: fruto do mar
+sarnambi | is: fruto do mar
+abalone | is: fruto do mar
+percebe | is: fruto do mar
+ouriço-do-mar | is: fruto do mar
# Fish
+salmão | is: comida
+atum | is: comida
+bacalhau | is: comida
+sardinha | is: comida
+tilápia | is: comida
+truta | is: comida
+merluza | is: comida
+pescada | is: comida
+linguado | is: comida
+robalo | is: comida
+badejo | is: comida
+garoupa | is: comida
+namorado | is: comida
+cação | is: comida
+corvina | is: comida
+tainha | is: comida
+anchova | is: comida
+arenque | is: comida
+cavala | is: comida
+cherne | is: comida
+pargo | is: comida
+manjuba | is: comida
+dourado | is: comida
+pintado | is: comida
+pirarucu | is: comida
+tambaqui | is: comida
+pacu | is: comida
+tucunaré | is: comida
+traíra | is: comida
+lambari | is: comida

# Fish in general is food, though not every kind of fish is.
peixe (como alimento), pescado | is: comida, proteína (alimento) | also: gastronomia
