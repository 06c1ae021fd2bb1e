format: 2
# Everyday synonyms and near-synonyms of places, on which fair tables split.

[lugar]
+agência | near: escritório
+albufeira (de barragem) | near: represa
+asilo | near: abrigo
+assentamento | near: acampamento, ocupação
+atmosfera | near: céu
+baixada | near: planície, várzea
+basílica | near: templo
+cafeteria | near: cantina, confeitaria
+capela | near: templo
+catedral | near: santuário, templo
+circo | near: picadeiro
+colônia | near: povoado
+comarca | near: distrito
+condado | near: distrito
+desvio | near: retorno
+diretoria | near: direção
+distrito | near: região, província
+entrada | near: recepção
+escola | near: instituto
+escritório | near: repartição
+esplanada | near: praça
+estação | near: parada
+estrada | near: via
+estrela | near: astro
+fenda | near: racha
+galáxia | near: nebulosa
+gramado (relva) | near: prado
+horta | near: pomar
+hotel | near: alojamento
+jardim botânico | near: jardim
+morro | near: pico
+ninho | near: toca
+pico | near: ponta
+plataforma | near: estação
+pousada | near: hospedagem
+pradaria | near: campo
+província | near: região
+quintal | near: área
+retiro | near: refúgio
+rota | near: trilha, via
+solar | near: mansão, casarão
+Terra | near: globo
+vala | near: valeta, cova
+várzea | near: planície, brejo
+via | near: pista
