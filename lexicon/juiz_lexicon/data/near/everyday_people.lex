format: 2
# Everyday synonyms and near-synonyms of people, on which fair tables split.

[individuo]
+acompanhante | near: companheiro
+adulto | near: maior
+agressor | near: atacante
+aliado | near: cúmplice, apoiador
+amante | near: amado, ficante
+anão | near: nanico, baixinho
+apaixonado | near: enamorado
+apóstolo | near: seguidor
+baixinho | near: tampinha
+burguês | near: rico, playboy
+caboclo | near: sertanejo
+candidato | near: competidor
+capitalista | near: magnata
+cidadão | near: indivíduo
+condenado | near: culpado
+conhecedor | near: sábio
+conhecido | near: colega
+desafiante | near: competidor
+explorador | near: viajante
+fã | near: fanático
+fugitivo | near: refugiado
+hipócrita | near: mentiroso
+ídolo | near: herói
+magnata | near: rico
+mago | near: feiticeira
+menino | near: mocinho
+morto | near: corpo
+mulherengo | near: galinha, pegador
+observador | near: testemunha
+participante | near: concorrente
+passageiro | near: viajante
+patrocinador | near: investidor
+peregrino | near: viajante
+rapaz | near: cara
+representante | near: delegado
+réu | near: condenado
