format: 1
# Word families, letter Q. A few words stand under a root of another letter.

[families]
quadra: ?quarteirão
quadrado: quadrangular, quadrilátero, quadriculado, quadrante, ?quadra, ?quadro, ?quatro
quadril
quadrilha: quadrilheiro
quadro: quadrinho, quadrinista, enquadrar, enquadramento
qualidade: qualificar, qualificação, qualitativo, desqualificar, requalificação
quanto: quantia, quantidade, quantificar, quantificação, quantitativo
quartel: aquartelar
quarto
quartzo
quatro: quarto, quarteto, quarenta, quatorze, catorze, quatrocentos, quádruplo, quadruplicar, quadrúpede, quadriciclo, quadrimestre
quarenta: quarentão, quadragésimo, ?quarentena
quebrar: quebra, quebradeira, quebradiço, inquebrável, quebra-cabeça, ?requebrar
queda: ?paraquedas
queijo: queijaria, queijeiro, queijeira, queijadinha, queijada, ?requeijão
queimar: queima, queimação, queimada, queimadura, queimador
queixa: queixar, queixoso, queixume
queixo: queixudo, queixada
Quênia: queniano
quente: quentura, quentão, quentinha, esquentar, requentar, ?aquecer
querer: querido, bem-querer
questão: questionar, questionamento, questionário, questionável, inquestionável
quiabo: quiabeiro, quiabada
quieto: quietude, aquietar, inquieto, inquietar, inquietação, inquietante, inquietude
quilo: quilograma
quilombo: quilombola
quilômetro: quilometragem, quilométrico
química: químico, bioquímica, petroquímica, ?quimioterapia
quina
quintal
quinto: quinteto, quíntuplo, quinta-feira
quinze: quinzena, quinzenal
quitanda: quitandeiro
quitar: quitação, quite
quitute: quituteira
