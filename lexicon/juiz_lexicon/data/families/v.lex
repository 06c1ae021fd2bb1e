format: 1
# Word families whose root starts with V.

[families]
vaca: vaqueiro, vaquejada, vaquinha, vacaria, vacum
vacilar: vacilo, vacilão, vacilante
vacina: vacinar, vacinação, vacinador
vadio: vadiar, vadiagem
vaga: vago, vacância
vagabundo: vagabundagem, vagabundear
vagão: vagonete
vagem: vagens
vagina: vaginal
vaia: vaiar
vaidade: vaidoso, envaidecer
vala: valeta, valão
valente: valentão, valentia
válido: validar, validação, validade, inválido, invalidar, invalidez, revalidação
valor: desvalorizar, desvalorização, valer, valia, valioso, valoração, valorizar, valorização, valoroso
valsa: valsar
válvula: valvular, valvulado
vampiro: vampirismo, vampiresco
vândalo: vandalismo, vandalizar
vanguarda: vanguardista
vantagem: desvantagem, vantajoso
vapor: evaporar, evaporação, vaporizar, vaporizador, vaporoso
vara: vareta, varinha, varapau, ?varão, ?varal
varanda: avarandado
varejo: varejista, varejão
variar: variação, variante, variável, variabilidade, variância, variedade, vário, invariável
varrer: varredor, varredura, varrição, ?vassoura, ?vassourada
Vasco: vascaíno
vasilha: vasilhame
vaso: vasinho, ?envasar, ?vasilha, ?vascular
vassoura: vassourada, vassoureiro
vasto: vastidão
Vaticano: vaticanista
vazar: vazamento, vazão, vazante
vazio: esvaziar, esvaziamento
veado: veadeiro
vedar: vedação
veemente: veemência
vegano: veganismo
vegetal: vegetação, vegetar, vegetativo, vegetariano, vegetarianismo
veia: venoso, intravenoso
veículo: veicular, veiculação
vela: veleiro, velejar, velejador, velinha
velar: velório
velho: envelhecer, envelhecimento, velhice, velhote, velharia
veloz: velocidade, velocímetro, velocista
veludo: aveludado
vencer: vencedor, vencimento, invencível, invencibilidade, ?invicto
venda: vender, vendedor, vendagem, vendável, revenda, revender, revendedor, vendido
vendar: venda, desvendar
veneno: envenenar, envenenamento, venenoso, contraveneno
venerar: veneração, venerável
Veneza: veneziano
Venezuela: venezuelano
vento: ventar, ventania, vendaval, ventoso, ventilar, ventilação, ventilador, ventoinha, ventarola, cata-vento, ventinho, ?ventosa
ventre: ventral, ?ventríloquo
ventrículo: ventricular
ver: antever, antevisão, vista, visão, visto, visível, rever, visual, ?vidente, ?prever
veraneio: veranear, veranista
verão: veranear, veranista, veranico, ?veraneio
verbo: advérbio, verbal, verbalizar
verdade: verdadeiro, verídico, veracidade, inverdade
verde: esverdeado, verdejante, esverdear, verdor, verdão, verdinho, ?verdura
verdura: verdureiro
vereador: vereança
vergonha: envergonhar, vergonhoso, sem-vergonha
verificar: verificação, verificador
verme: verminose, vermífugo
vermelho: avermelhado, vermelhão, vermelhidão, avermelhar, infravermelho
verniz: envernizar
verruga: verruguento
versátil: versatilidade
verso: versículo, versejar
vértebra: vertebral, vertebrado, invertebrado
vertical: verticalizar
vertigem: vertiginoso
vespa: vespeiro
véspera: antevéspera
vestibular: vestibulando
vestir: veste, vestido, vestiário, vestimenta, vestuário, ?revestir
veto: vetar
vetor: vetorial
vexame: vexaminoso, vexatório
via: viário, viação, viela, viaduto, ?ciclovia, ?hidrovia, ?ferrovia, ?rodovia
viagem: viajar, viajante
viável: viabilidade, viabilizar, viabilização, inviável
vibrar: vibração, vibrador, vibrante
Vicente: vicentino
vício: viciar, viciante, vicioso
vida: viver, vivo, vital, vitalidade, vivência, vivenciar, vivente, vivaz, vivacidade, reviver, reavivar, avivar, revitalizar, sobrevida, sobreviver, sobrevivência, sobrevivente, salva-vidas, ?vitalício, ?vívido, ?conviver, ?viveiro, ?convivência
videira: vide, ?vinha, ?vinhedo
vidente: vidência, clarividente
vídeo: videoclipe, videoconferência, videogame, videocassete, videochamada, videolocadora
vidro: envidraçado, vidraça, vidraceiro, vidraçaria, vidreiro, vidraria, envidraçar, vítreo, vitral, ?vitrine
Vietnã: vietnamita, Vietname
vigário: ?vigarista
vigarista: vigarice
vigente: vigência, vigorar
vigia: vigiar, vigilância, vigilante, vigília
vigor: vigoroso, vigorar, revigorar, revigorante
viking: viquingue
vila: vilarejo, vilinha
vilão: vilania, vilã, supervilão
vinagre: vinagrete, vinagreira, avinagrado
vínculo: desvincular, vincular, vinculação
vingar: vingança, vingador, vingativo
vinho: vinha, vinhedo, vinícola, vinicultor, vinicultura, vinheiro, ?vinagre, ?videira
vinte: vigésimo, vintena
viola: violão, violeiro, violonista, ?violino, ?violoncelo, ?violinista
violar: violação, violador, inviolável, inviolabilidade
violência: violento, violentar
violeta: ultravioleta, violáceo
violino: violinista
violoncelo: violoncelista
vir: vinda, bem-vindo, vaivém
virar: virada, viragem, revirar, reviravolta, desvirar, vira-lata
virgem: virginal, virgindade, virginiano
viril: virilidade
virtual: virtualização
virtude: virtuoso
vírus: antivírus, antiviral, viral, virose, viralizar, coronavírus, virologista
visão: vista, visual, visualizar, visualização, visível, visibilidade, invisível, invisibilidade, visionário, visor, avistar, ?viseira, ?vistoso, ?retrovisor
víscera: visceral
visconde: viscondessa
viscoso: viscosidade
visita: visitar, visitação, visitante, revisitar
vislumbre: vislumbrar
vista: avistar, avistamento
vistoria: vistoriar
vitamina: vitaminado, vitamínico
vitela: vitelo
vítima: vitimar, vitimização, vitimismo
vitória: vitorioso, ?vitoriano
vitrine: vitrinista, vitrina
viúvo: viuvez, enviuvar
viver: conviver, convivência
vivo: avivar, avivamento
vizinho: vizinhança, avizinhar
vocábulo: vocabulário
vocação: vocacional
vodca: vodka
volátil: volatilidade
vôlei: voleibol, voleibolista, futevôlei
volt: voltagem, voltímetro, bivolt
volta: voltar, ?reviravolta
volume: volumoso, avolumar
voluntário: voluntariado, involuntário
vômito: vomitar
voo: voar, voador, voadora, sobrevoar, revoada, esvoaçar
voraz: voracidade
voto: votar, votação, votante
voz: vocal, vocalista, vocalizar, vozeirão, vozerio, porta-voz, vozinha
vulcão: vulcânico, vulcanismo, vulcanólogo, vulcanologia
vulgar: vulgaridade, vulgarizar, vulgo, invulgar
vulnerável: vulnerabilidade, invulnerável

# Words with no relative, whatever they look like
vagar
vale
valete
valquíria
van
varejeira
velcro
verba
Verona
Versalhes
versão
vertente
veterano
veterinário
véu
viatura
vieira
viga
vinheta
vinil
vírgula
virilha
visom
vitrola
volante
vuvuzela
