format: 1
# Word families, letter V. A few words stand under a root of another letter.

[families]
vaca: vaqueiro, vaquejada, vaquinha, vacaria
vacilar: vacilo, vacilão, vacilante
vacina: vacinar, vacinação, vacinador
vadio: vadiar, vadiagem
vaga: vago, vagar, vacância
vagabundo: vagabundagem, vagabundear
vaga-lume
vagão: vagonete
vagem
vagina: vaginal
vaia: vaiar
vaidade: vaidoso, envaidecer
vala: valeta, valão
vale
valente: valentão, valentia
valete
válido: validar, validação, validade, inválido, invalidar, invalidez, revalidação
valor: valer, valia, valioso, valoração, valorizar, valorização, valoroso, desvalorizar
valsa: valsar
vampiro: vampirismo, vampiresco
vândalo: vandalismo, vandalizar
vanguarda: vanguardista
vantagem: vantajoso, desvantagem
vapor: vaporizar, vaporizador, vaporoso, evaporar, evaporação
vara: vareta, varinha, varão, varapau, ?varal
varanda: avarandado
varejo: varejista, varejão
variar: variação, variante, variável, variabilidade, variância, variedade, vário, invariável
varrer: varredor, varredura, varrição, ?vassoura
Vasco: vascaíno
vasilha: vasilhame
vaso: vascular, envasar, ?vasilha
vassoura: vassourada, vassoureiro
vasto: vastidão
vazar: vazamento, vazão, vazante
vazio: esvaziar, esvaziamento
veado
vedar: vedação
veemente: veemência
vegano: veganismo
vegetal: vegetação, vegetar, vegetativo, vegetariano, vegetarianismo
veia: venoso, intravenoso
veículo: veicular, veiculação
vela: veleiro, velejar, velejador
velar: velório
velho: velhice, velhote, velharia, envelhecer, envelhecimento
veloz: velocidade, velocímetro, velocista
veludo: aveludado
vencer: vencedor, vencimento, invencível, invencibilidade, ?invicto
venda: vender, vendedor, vendagem, vendável, revenda, revender, revendedor
vendar: venda, desvendar
veneno: venenoso, envenenar, envenenamento
venerar: veneração, venerável
Veneza: veneziano
Venezuela: venezuelano
vento: ventar, ventania, vendaval, ventoso, ventilar, ventilação, ventilador, ventoinha, ventarola, cata-vento
ventre: ventral, ?ventríloquo
ventrículo: ventricular
ver: vista, visão, visto, visível, rever, ?vidente, ?prever
visão: vista, visual, visualizar, visualização, visível, visibilidade, invisível, invisibilidade, visionário, visor, viseira, avistar, vistoso, ?retrovisor
verão: veraneio, veranear, veranista, veranico
verba
verbo: verbal, verbalizar, advérbio
verdade: verdadeiro, verídico, veracidade, inverdade
verde: verdura, verdejante, esverdeado, esverdear, verdor
verdura: verdureiro
vereador: vereança
vergonha: vergonhoso, envergonhar, sem-vergonha
verificar: verificação, verificador
verme: verminose, vermífugo
vermelho: vermelhão, vermelhidão, avermelhado, avermelhar, infravermelho
verniz: envernizar
verruga: verruguento
versão
versátil: versatilidade
verso: versículo, versejar
vértebra: vertebral, vertebrado, invertebrado
vertical: verticalizar
vertigem: vertiginoso
vespa: vespeiro
véspera: antevéspera
vestibular: vestibulando
vestir: veste, vestido, vestiário, vestimenta, vestuário, ?revestir
veterano
veterinário
veto: vetar
vetor: vetorial
véu
vexame: vexaminoso, vexatório
via: viário, viação, viela, viaduto, rodovia, ferrovia, ciclovia, hidrovia
viagem: viajar, viajante
viável: viabilidade, viabilizar, viabilização, inviável
vibrar: vibração, vibrador, vibrante
vício: viciar, viciante, vicioso
vida: viver, vivo, vital, vitalidade, vitalício, vivência, vivenciar, vivente, vivaz, vivacidade, vívido, reviver, reavivar, avivar, revitalizar, sobrevida, sobreviver, sobrevivência, sobrevivente, salva-vidas, ?conviver, ?viveiro, ?convivência
videira: vide
vidente: vidência, clarividente
vídeo: videoclipe, videoconferência, videogame, videocassete, videochamada, videolocadora
vidro: vidraça, vidraceiro, vidraçaria, vidreiro, vidraria, envidraçar, vítreo, vitral, ?vitrine
Vietnã: vietnamita
viga
vigário
vigarista: vigarice
vigente: vigência, vigorar
vigia: vigiar, vigilância, vigilante, vigília
vigor: vigoroso, vigorar, revigorar, revigorante
vila: vilarejo
vilão: vilania
vinagre: vinagrete, vinagreira, avinagrado
vínculo: vincular, vinculação, desvincular
vingar: vingança, vingador, vingativo
vinheta
vinho: vinha, vinhedo, vinícola, vinicultor, vinicultura, ?vinagre
vinil
vinte: vigésimo, vintena
viola: violão, violeiro, violonista, ?violino, ?violoncelo
violar: violação, violador, inviolável, inviolabilidade
violência: violento, violentar
violeta: ultravioleta, violáceo
violino: violinista
violoncelo: violoncelista
vir: vinda, bem-vindo, vaivém
virar: virada, viragem, revirar, reviravolta, desvirar, vira-lata
virgem: virginal, virgindade, virginiano
vírgula
viril: virilidade
virilha
virtual: virtualização
virtude: virtuoso
vírus: viral, virose, viralizar, antivírus, coronavírus, virologista
víscera: visceral
visconde: viscondessa
viscoso: viscosidade
visita: visitar, visitação, visitante, revisitar
vislumbre: vislumbrar
vistoria: vistoriar
vitamina: vitaminado, vitamínico
vitela: vitelo
vítima: vitimar, vitimização, vitimismo
vitória: vitorioso
vitrine: vitrinista
vitrola
viúvo: viuvez, enviuvar
vizinho: vizinhança, avizinhar
vocábulo: vocabulário
vocação: vocacional
volante
volátil: volatilidade
vôlei: voleibol, voleibolista, futevôlei
volt: voltagem, voltímetro, bivolt
volta: voltar, reviravolta
volume: volumoso, avolumar
voluntário: voluntariado, involuntário
vômito: vomitar
voo: voar, voador, voadora, sobrevoar, revoada, esvoaçar
voraz: voracidade
voto: votar, votação, votante
avô: vô, vó, vovô, vovó
voz: vocal, vocalista, vocalizar, vozeirão, vozerio, porta-voz
vulcão: vulcânico, vulcanismo, vulcanólogo
vulgar: vulgaridade, vulgarizar, vulgo, invulgar
vulnerável: vulnerabilidade, invulnerável
