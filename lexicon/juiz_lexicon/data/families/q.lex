format: 1
# Word families whose root starts with Q.

[families]
quadra: ?quarteirão, ?quadrado
quadrado: quadrangular, quadrilátero, quadriculado, quadrante, ?quadra, ?quadro, ?quatro
quadrilha: quadrilheiro
quadrinho: quadrinhos, quadrinista, quadrinhista
quadro: enquadrar, enquadramento, quadrinho, quadrinhos, ?quadrinista
qualidade: qualificar, qualificação, qualitativo, desqualificar, requalificação
qualificar: desqualificar, desqualificação
quanto: quantia, quantidade, quantificar, quantificação, quantitativo
quarenta: quarentão, quadragésimo, ?quarentena
quartel: aquartelar
quatro: quarto, quarteto, quarenta, quatorze, catorze, quatrocentos, quádruplo, quadruplicar, quadrúpede, quadriciclo, quadrimestre
quebrar: quebra, quebradeira, quebradiço, inquebrável, quebra-cabeça, ?requebrar
queda: quedinha, ?paraquedas
queijo: queijaria, queijeiro, queijeira, queijadinha, queijada, queijinho, ?requeijão
queimar: queima, queimação, queimada, queimadura, queimador
queixa: queixar, queixoso, queixume
queixo: queixudo, queixada
Quênia: queniano
quente: esquentar, esquentador, quentura, quentão, quentinha, requentar, ?aquecer, ?aquecedor
querer: querido, bem-querer
questão: questionar, questionamento, questionário, questionável, inquestionável
quiabo: quiabeiro, quiabada
quieto: quietude, aquietar, inquieto, inquietar, inquietação, inquietante, inquietude
quilo: quilograma
quilograma: grama, ?miligrama
quilombo: quilombola
quilômetro: quilometragem, quilométrico
quimera: quimérico
química: bioquímica, bioquímico, químico, petroquímica, ?quimioterapia
quimioterapia: quimioterápico, químio
quinto: quinteto, quíntuplo, quinta-feira
quinze: quinzena, quinzenal
quitanda: quitandeiro
quitar: quitação, quite
quitute: quituteira
Quixote: quixotesco

# Words with no relative, whatever they look like
quadril
quartzo
queque
quina
quintal
quiosque
