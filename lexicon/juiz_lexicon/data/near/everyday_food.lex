format: 2
# Everyday synonyms and near-synonyms of foods and drinks, on which fair tables split.

[gastronomia]
+ale | near: cerveja
+aperitivo (bebida) | near: drinque
+banquete | near: ceia
+bife | near: carne
+caramelo | near: bala
+carne | near: polpa
+combinado | near: combo
+fatia | near: porção
+molho | near: tempero, calda
+vegetal | near: planta
