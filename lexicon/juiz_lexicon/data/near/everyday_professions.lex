format: 2
# Everyday synonyms and near-synonyms of trades, on which fair tables split.

[profissao]
+abade | near: monge
+agente | near: representante, empresário
+aprendiz | near: calouro
+arquiteto | near: projetista
+assessor | near: secretária
+chefe | near: cabeça, comandante, responsável
+cientista | near: investigador
+comandante | near: general
+congressista | near: parlamentar
+corretor | near: intermediário
+diretor | near: superintendente
+governador | near: governante
+guarda-costas | near: guarda
+mercenário | near: matador de aluguel
+ministro (de tribunal) | near: juiz
+ponta | near: ponteiro, ala
+sentinela | near: segurança
+superintendente | near: administrador
+técnico (especialista) | near: tecnólogo
