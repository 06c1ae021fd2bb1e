format: 1
# Word families, letter I. A few words stand under a root of another letter.

[families]
iate: iatismo, iatista
Ibéria: ibérico, ibero
ícone: icônico, iconografia
idade: idoso, maioridade, menoridade
ideal: idealismo, idealista, idealização, idealizador, idealizar
ideia: ideário, ?ideal, ?idealizar, ?ideologia
identidade: identificar, identificação, identificador, identificável, ?idêntico
ideologia: ideológico, ideólogo
idioma: idiomático
idiota: idiotice, idiotia
ídolo: idolatria, idolatrar, idólatra
Iêmen: iemenita
ignorar: ignorância, ignorante
igreja: igrejeiro
igual: igualar, igualdade, igualitário, desigual, desigualdade, inigualável
iguana
iguaria
ilha: ilhota, ilhéu, ilhar, ilhado, ?insular
ilusão: iludir, ilusionismo, ilusionista, ilusório, desilusão, desiludir
iluminar: iluminação, iluminador, iluminismo, iluminista, luminoso, luminária, luminosidade
ilustrar: ilustração, ilustrador, ilustrativo
ilustre: ilustríssimo
ímã: imantar
imagem: ?imaginar, ?imaginação
imaginar: imaginação, imaginário, imaginativo, imaginável, inimaginável
imbecil: imbecilidade
imediato: imediatismo, imediatista, ?imediação
imenso: imensidão, imensidade
imergir: imersão, imerso, imersivo
iminente: iminência
imitar: imitação, imitador, inimitável
imóvel: imobiliário, imobiliária, imobilizar, imobilização, imobilidade
impacto: impactante, impactar
impala
impedir: impedimento, impeditivo, desimpedir
império: imperador, imperatriz, imperial, imperialismo, imperialista, imperar, ?imperativo, ?imperioso
ímpeto: impetuoso, impetuosidade
implorar
implante: implantar, implantação
implementar: implementação, implemento
implicar: implicação, implicância, implicante
implodir: implosão
imponente: imponência
impor: imposição, impositivo, ?imposto
importar: importação, importador, importado
importante: importância, importar
impostor: impostura
imprensa: ?imprimir, ?impresso
impressão: impressionar, impressionante, impressionável, impressionismo, impressionista
imprimir: impressão, impresso, impressora, impressor, reimpressão, reimprimir
improviso: improvisar, improvisação
impugnar: impugnação
impulso: impulsão, impulsionar, impulsionador, impulsivo, impulsividade
imundo: imundície, imundice
imune: imunidade, imunitário, imunização, imunizar, imunizante, imunodeficiência, imunologia, imunológico, imunologista
inadimplente: inadimplência
inalar: inalação, inalador
inaugurar: inauguração, inaugural, reinauguração, reinaugurar
incêndio: incendiar, incendiário
incenso: incensar, incensário
incentivo: incentivar, incentivador
incesto: incestuoso
inchar: inchaço, inchação, desinchar
incidir: incidência, reincidir, reincidência, reincidente, ?incidente
incidente: incidental
incinerar: incineração, incinerador
incisão: ?incisivo
incitar: incitação
inclinar: inclinação
incluir: inclusão, incluso, inclusivo, inclusive
incômodo: incomodar
incorporar: incorporação, incorporadora
incremento: incrementar
incubar: incubação, incubadora
incumbir: incumbência
indagar: indagação
indenizar: indenização, indemnização, indenizatório
Índia: indiano, ?índico
indicar: indicação, indicador, indicativo, contraindicação
índice: indexar, indexação
indício: ?indiciar
indiciar: indiciamento
índio: indígena, indigenista
indigente: indigência
indignar: indignação
indivíduo: individual, individualidade, individualismo, individualista, individualizar
indolente: indolência
Indonésia: indonésio
induzir: indução, indutor, indutivo
indulgente: indulgência
indústria: industrial, industrialização, industrializar, industriário, agroindústria
inércia: inerte
infame: infâmia
infância: infantil, infantilidade, infantilizar, infantário, infanticídio, infantojuvenil, ?infante
infantaria
infarto: infartar, enfarte, enfartar
infecção: infeção, infeccioso, infectar, infectologista, desinfetar, desinfetante, desinfecção
inferir: inferência
inferior: inferioridade, inferiorizar
inferno: infernal, infernizar
infestar: infestação
infiltrar: infiltração
inflação: inflacionário, inflacionar, hiperinflação
inflamar: inflamação, inflamatório, inflamável, anti-inflamatório, desinflamar
inflar: inflável, desinflar
influência: influenciar, influenciador, influente, influir, influencer
influenza
informar: informação, informacional, informador, informante, informativo, informe, desinformação, ?informática
informática: informático, informatizar, informatização
infração: infrator, infringir
Inglaterra: inglês
ingênuo: ingenuidade
ingerir: ingestão
ingresso: ingressar
inibir: inibição, inibidor, desinibido
início: iniciar, iniciação, inicial, inicializar, inicialização, iniciante, iniciativa, reiniciar, reinício, reinicialização
inimigo: inimizade, arqui-inimigo
injeção: injetar, injetor, injetável
injúria: injuriar, injurioso
inocente: inocência, inocentar
inocular: inoculação
inovar: inovação, inovador
inox: inoxidável
inquérito: inquirir
inquilino: inquilinato
inquisição: inquisidor
inscrever: inscrição, inscrito
inseminar: inseminação
inserir: inserção, reinserção
inseto: inseticida, insetívoro
insinuar: insinuação, insinuante
insistir: insistência, insistente
inspeção: inspecionar, inspetor, inspetoria
inspirar: inspiração, inspirador
instalar: instalação, instalador, desinstalar, reinstalar
instante: instantâneo
instância
instaurar: instauração
instigar: instigante
instinto: instintivo
instituir: instituição, instituto, institucional, institucionalizar, institucionalização
instruir: instrução, instrutor, instrutivo
instrumento: instrumental, instrumentação, instrumentista, instrumentador, instrumentalização
insulina
insulto: insultar, insultuoso
insurgir: insurgente, insurgência, insurreição
integrar: integração, integrante, reintegrar, reintegração, desintegrar, ?integral
íntegro: íntegra, integridade, integral
inteiro: inteirar, inteiriço
intelecto: intelectual, intelectualidade
inteligente: inteligência, ?inteligível
intenção: intencionado, intencional, intencionalidade
intendente: intendência, superintendente, superintendência
intenso: intensidade, intensificar, intensificação, intensivo
interagir: interação, interativo, interatividade
interceder: intercessão, intercessor
interceptar: interceptação, intercepção
intercâmbio: intercambista
interditar: interdição, interdito
interesse: interessar, interessante, interesseiro, desinteresse, desinteressante
interferir: interferência
interfone: interfonar
interior: interiorano, interiorização, ?interno
intermédio: intermediar, intermediário, intermediação
interno: internar, internação, internamento, internato
internet: internauta
intérprete: interpretar, interpretação, interpretativo
interrogar: interrogação, interrogador, interrogatório, interrogativo
interromper: interrupção, interruptor, ininterrupto
intervir: intervenção, interveniente, interventor
intestino: intestinal
intimar: intimação
intimidar: intimidação, intimidador
íntimo: intimidade, intimista
intriga: intrigar, intrigante
introduzir: introdução, introdutório
intrometer: intromissão
intruso: intrusão
intuição: intuir, intuitivo
inundar: inundação
invadir: invasão, invasivo, invasor
inveja: invejar, invejável, invejoso
inventar: invenção, invento, inventor, inventivo, inventividade, reinventar, reinvenção
inventário: inventariar
inverno: invernal, invernada, invernar
inverter: inversão, inverso, inversor
investir: investidor, investimento, ?investida
investigar: investigação, investigador, investigativo
invocar: invocação
iodo: iodado
ioga: iogue
iogurte: iogurteira
íon: iônico, ionizar, ionização
Irã: iraniano
ira: irado, irar, irascível
Iraque: iraquiano
Irlanda: irlandês
irmão: irmã, irmandade, irmanar, meio-irmão
ironia: irônico, ironizar
irrigar: irrigação, irrigador
irritar: irritação, irritante, irritável, irritabilidade, irritadiço
isca: iscar
isento: isenção, isentar
islã: islão, islâmico, islamismo, islamita
Islândia: islandês
isolar: isolamento, isolante, isolador
isqueiro
Israel: israelense, israelita
Itália: italiano, ítalo, ?itálico
itinerário: ?itinerante
# Prefixed words with a root elsewhere
abalo: inabalável
acabar: inacabado
aceitar: inaceitável
acesso: inacessível
acreditar: inacreditável
adequar: inadequado, inadequação
admitir: inadmissível
alcançar: inalcançável
alterar: inalterado
atingir: inatingível
ativo: inativo, inatividade, hiperativo, hiperatividade, reativar, reativação
bater: imbatível, rebater, rebatedor
cálculo: incalculável
cansar: incansável
capaz: incapaz, incapacidade
certo: incerto, incerteza
cessar: incessante
coerente: incoerente, incoerência
comparar: incomparável
compatível: incompatível, incompatibilidade
competente: incompetente, incompetência
completo: incompleto
compreender: incompreendido, incompreensão, incompreensível
comum: incomum
comunicar: incomunicável, telecomunicação
condição: incondicional
confundir: inconfundível
consciência: inconsciência, inconsciente, subconsciente
constante: inconstante, inconstância
continente: intercontinental, subcontinente
controle: incontrolável
conveniente: inconveniente, inconveniência
cor: incolor, tricolor, multicolorido
corrigir: incorreto
crer: incrédulo, incredulidade, ?incrível
crime: incriminar
cura: incurável
decente: indecente, indecência
decidir: indeciso, indecisão
defender: indefeso, indefensável
definir: indefinido, redefinir, redefinição
depender: independente, independência, interdependência
descrever: indescritível
desejo: indesejado, indesejável
destruir: indestrutível
digerir: indigestão, indigesto
digno: indigno, indignidade
direto: indireto, indireta
disciplina: indisciplina, interdisciplinar, multidisciplinar
discreto: indiscreto
discutir: indiscutível
dispensa: indispensável
disponível: indisponível, indisponibilidade
dividir: indivisível, subdivisão
domar: indomável
dor: indolor
eficaz: ineficaz, ineficácia
eficiente: ineficiente, ineficiência
esgotar: inesgotável
esperar: inesperado
esquecer: inesquecível
estado: interestadual
estável: instável, instabilidade
estrela: interestelar
evitar: inevitável
existir: inexistente, inexistência
experiência: inexperiente, inexperiência
explicar: inexplicável
explorar: inexplorado
feliz: infeliz, infelicidade
fértil: infértil, infertilidade
fiel: infiel, infidelidade
fim: infinito, infinidade, infindável, semifinal
flexão: inflexível
formal: informal, informalidade
grato: ingrato, ingratidão
consistir: inconsistente, inconsistência
constituir: inconstitucional
cultura: intercultural, multicultural, sociocultural
dispor: indisposição, predisposição
