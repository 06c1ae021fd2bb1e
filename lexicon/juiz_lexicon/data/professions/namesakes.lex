format: 1
# Kinds of person that are also trades: whoever is listed under the one hits the other too.

[individuo]
+governante | is: governante (profissao)
+ditador | is: ditador (profissao)
+explorador | is: explorador (profissao)
+navegador | is: navegador (profissao)
+arqueiro | is: arqueiro (profissao)
+mercenário | is: mercenário (profissao)
+ativista | is: ativista (profissao)
+ambientalista | is: ambientalista (profissao)
+roqueiro | is: roqueiro (profissao)
