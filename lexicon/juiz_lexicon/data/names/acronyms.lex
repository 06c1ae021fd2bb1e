format: 1
# Further acronyms and initialisms of every field.
[slang]
# Government and justice
ANP, ANS, ANTT, Antaq, Ancine, ANM, ANPD, AEB, Carf, Coaf, CVM, CMN
Copom, Bacen, Susep, Previc, PGR, PGFN, PGE, DPU, DPE, MPT, MPSP, MPRJ
MPU, CNJ, CNMP, STM, TRF, TRT, TCE, TCM, TJSP, TJRJ, TJMG, TJRS
TJDFT, STJD, JEC, GSI, Secom, MRE, MinC, MCTI, MME, MTE, Ipea, Inep
Inpa, Inpi, Ibram, Funarte, Funasa, Finep, FNDE, Fundeb, Fundef, Conab, Conama, Conar
Contran, Senatran, Ciretran, Cetran, Jari, DNER, DNOCS, Sudene, Suframa, Codevasf, Embratur, Serpro
Dataprev, EBC, ECT, EPE, CCEE, CNEN, Cemaden, CPTEC, Cetesb, Inea, Ipem, Emater
Epagri, CDHU, BNH, Sunab, Inamps, INPS, Funabem, Degase, Depen, Sefaz, Seduc, SSP
Semob, SPTrans, EMTU, CBTU, RFFSA, BHTrans, Artesp, Dersa, Alesp, Alerj, ALMG, CLDF
GDF, CCJ, CPMI, PLP, LDO, PPA, LRF, LDB, LEP, CPC, CPP, CDC
CTB, CTN, Adin, ADPF, HC, RJU, GLO, PAC, PPP, PPI, MCMV, CadÚnico
Pronaf, Pronatec, Pronampe, Pnad, FPM, FPE, SNI, Dasp, DOI-Codi, Oban, CNV, Cenipa
Decea, Cindacta, Sivam, EsPCEx, Epcar, Efomm, CPOR, NPOR, ESG, FEB, PMERJ, PMESP
PMMG, PMDF, CBMERJ, Gaeco, Deic, DHPP, Denarc, Deam, DDM, CDP, RDD, Proerd
Conseg, TJBA, TJPR, TJSC, TJPE, TJCE, TJGO, MPMG, MPDFT, MPE, TRF4, CJF
Enap, Esaf, RFB, STN, SPU, Siafi, Sisbajud, Bacenjud, PJe, CPRM, DNPM, IBDF
IAA, IBC, Sudepe, Sudeco, Sucam, LBA, Sphan, Embrapii, ABDI, Nuclep, INB, Hemobrás
Conitec, Conass, Conanda, Consea, Conaq, CNE, CNS, CTNBio, Sisnama, SNUC, Prodes, Sisvan
Sinan, Datasus, Cnes, Senad, Senasp, Senacon, Susp, DPF, DPRF, BPChoque, Baep, Getam
CGE, DAEE, Daer, CMTC, EPTC, Urbs, Transalvador, Cet-Rio, Riotur, SPTuris, Belotur, Prodesp
Prodam, Procergs, Celepar, Iamspe, Ipsemg, SPPrev, RGPS, RPPS, LINDB, CPM, REsp, ADC
RPV, TCO, APF
# Documents, taxes and business
CRV, Renavam, DUT, RNE, CND, CNIS, Cipa, Sipat, Sesmt, PCMSO, PPRA, NR
EPC, DSR, PDV, RPA, Danfe, NF, NF-e, CNAE, CFOP, NCM, Dirf, IRPJ
IRRF, CSLL, ITBI, ITCMD, ITR, ISSQN, IBS, CBS, Cadin, Eireli, EPP, PME
Oscip, SAF, INPC, INCC, IGP, IPC, TR, TJLP, URV, Ufir, ORTN, LCA
RDB, FII, FIDC, ETF, BDR, ADR, FGC, PGBL, VGBL, LTN, NTN, LFT
SFH, DDA, IBAN, BM&F, NYSE, BCE, BTC, Drex, PNB, DRE, Ebitda, KPI
OKR, ERP, SLA, NPS, B2B, B2C, SEO, CTA, MVP, SWOT, PDCA, PMO
CTO, CMO, VP, P&D, SKU, FOB, NDA, ISO, NBR, CSN, CPFL, CCR
OAS, UTC, MRV, GPA, BTG, BMG, BRB, BNB, XP, BV, EMS, GVT
CTBC, CEEE, EDP, AES, CBA, CBMM, OGX, EBX, J&F, KPMG, PwC, BBVA
AXA, AIG, P&G, GSK, MSD, LVMH, YSL, DKNY, CK, GMC, KTM, DAF
MWM, JCB, NGK, SKF, AOC, CCE, JVC, RCA, NEC, HTC, ZTE, MSI
DJI, AKG, TSMC, ASML, AWS, SNK, YPF, PDVSA, CNA, CCAA, CNDT, CCIR
DIRPF, DCTF, ECF, ECD, EFD, GFIP, GNRE, NFS-e, NFC-e, CT-e, Difal, LTCAT
DDS, AVCB, RRT, TRCT, CCT, PCS, PDI, T&D, CCB, CPR, CDS, VIX
M&A, Capex, Opex, CAC, LTV, CTR, CPA, CFA, CMV, VPL, WACC, IFRS
RFP, WMS, TMS, JIT, 5S, BSC, PMP, PMBOK, ITIL, Cobit, BPO, TEF
# Associations and international bodies
CNI, CNC, CNT, CNM, Firjan, Fiemg, Fiergs, Fiep, Ciesp, Fecomércio, Febraban, Anfavea
Fenabrave, Abrasel, Abrinq, Abert, ANJ, Fenaj, Abraji, AMB, CFM, CFP, CRP, CRO
CRF, CRN, CRC, CRMV, Confea, Coren, Cofen, Cref, Crefito, Cremesp, CDL, Dieese
Diap, Idec, Ecad, UBC, SBPC, IHGB, UGT, CGT, Contag, Apeoesp, Ubes, UJS
DCE, MTST, MBL, MPL, MAB, MNU, UDR, TFP, Apib, Cimi, CPT, CVV
Graacc, CIEE, Aiesec, CTG, MTG, Iurd, RCC, JMJ, ECC, Jocum, Liesa, AABB
ACNUR, Pnud, Pnuma, Unaids, Unctad, Cepal, OCDE, AIEA, OMM, OMPI, IPCC, COP30
ODS, G7, G8, G20, Aladi, Unasul, Celac, Asean, Apec, CPLP, Palop, CEE
CEI, TPI, OLP, ELN, EZLN, NSA, DEA, FDA, NYPD, LAPD, MI5, MI6
RAF, Usaid, NOAA, Iata, Icao, RFA, Minustah, Abramge, Abimaq, Abinee, Abiec, ABPA
Abrafarma, Abecs, Anbima, Fenaban, Fenacon, Fenapef, CNTE, Fasubra, Andifes, Undime, Conasems, Anpuh
Anpocs, Abrasco, SBC, SBD, Febrasgo, ABCZ, OCB, Faesp, Farsul, Fiesc, Fieb, Fiec
Fiepe, CBIC, CNDL, ACSP, ABF, ABRH, Abav, Abear, IAB, IBCCrim, Ibdfam, ANPR
Conamp, Ibase, Inesc, ABGLT, Abong, Coiab, FNP, FUP, Sbat, Abramus, ABPI, CBL
SNEL, UBE, UNODC, UNRWA, Unfpa, UIT, OACI, USMCA, Efta, Cedeao, SADC, OTCA
Parlasul, IUCN, IEEE, Icann, W3C, ANSI, ASTM, WBC, WBA, IBJJF, ADCC, IAAF
IFAB, CBFS, CBTM, CBHb, CBG, CBRu, CBX, LNB, LNF, FMF, FGF, CBDU
JUBs, JEBs
# Sport and media
CBV, CBB, CBDA, CBAt, CBJ, CBT, CBD, CPB, FPF, Ferj, Fiba, FIVB
ATP, WTA, ITF, WSL, Wada, Concacaf, MLS, MLB, NHL, WNBA, NCAA, WRC
GP, KO, TKO, WO, G4, Z4, CBLOL, MMORPG, MMO, Moba, PvP, DLC
PSN, N64, TLC, AXN, FX, A&E, VH1, AMC, NBC, PBS, NHK, RTP
TVI, TVE, RBS, RPC, NSC, DAZN, TMZ, AFP, RFI, DW, NYT, WSJ
R7, AOL, VMA, VMB, APCA, SXSW, E3, TEDx, CCBB, IMS, Malba, Osesp
OSB, TBC, MCU, HQs, EP, OST, EDM, BPM, ASMR, ISBN, ISSN, FTD
JBC, GQ
# Universities and examinations
UFRRJ, Unirio, UENF, UFES, UFJF, UFV, UFOP, UFU, UFLA, UFSJ, UFTM, UFVJM
Unifei, Unifal, UEMG, Unimontes, UFSCar, Unifesp, UFABC, Univesp, Famerp, UTFPR, UEL, UEM
UEPG, Unioeste, Unicentro, Unila, Udesc, Furb, UFFS, UFSM, UFPel, Furg, Unipampa, UFCSPA
PUCRS, PUCPR, UCS, UPF, UFG, UEG, UFMT, UFMS, UFGD, Unemat, UFT, UFPA
Uepa, Ufopa, Ufam, UEA, Ufac, UFRR, Unifap, UFMA, Uema, UFPI, Uespi, Uece
UFCA, Unilab, UFRN, Uern, Ufersa, UFPB, UFCG, UEPB, UFRPE, Unicap, Univasf, Ufal
UFS, Uneb, Uefs, Uesc, Uesb, UFRB, Cefet, IFSP, IFRJ, IFMG, IFBA, IFCE
IFRN, IFPE, IFSC, Faetec, Faap, ESPM, FMU, Fiap, Esalq, FFLCH, FMUSP, Coppe
IPT, CBPF, Fapesp, Faperj, Fapemig, Fipe, Vunesp, Cespe, Cebraspe, FCC, Encceja, Saeb
Saresp, Ideb, BNCC, PNE, PNLD, PNAE, Pibic, Pibid, Obmep, OBM, CNU, Ciep
Emei, Emef, Cmei, UCLA, NYU, LSE, Toefl, Ielts, Toeic, GMAT, MSc, PPT
# Health and science
Incor, HCor, Icesp, Imip, Ebserh, PSF, ESF, Nasf, PNI, DSM, EEG, EMG
RX, USG, PSA, TSH, T3, T4, FSH, LH, GH, HCG, TGO, TGP
PCR, VDRL, RCP, DPOC, SRAG, Sars, H5N1, H3N2, HTLV, VSR, TEPT, FIV
DORT, DTM, MDMA, DMT, GHB, HIIT, Apgar, mRNA, ADP, OGM, DDT, BPA
UHT, UVB, NaCl, HCl, CNTP, MRU, MRUV, DDP, LHC, GMT, RPPN, PCH
UHE, kW, kWh, MW, GW, kHz, MHz, GHz, dB, mAh, BTU, SpO2
TFG, HbA1c, VLDL, CPK, LDH, INR, TTPA, RNM, PET-CT, CPAP, BiPAP, ECMO
APH, SNG, NPT, ICC, DRGE, SII, TVP, TEP, HBV, HCV, EBV, HSV
MRSA, KPC, SNC, ISRS, IECA, AZT, TARV, EMDR, QE, DHA, DHEA, DHT
ADH, ACTH, NADH, CRISPR, B12, CH4, NH3, H2SO4, NaOH, O3, N2, PEAD
PTFE, EPS, MDP, HPLC, RMN, ZCIT, ZCAS
# Technology and transport
API, SDK, SQL, PHP, CSS, XML, JSON, CSV, SSH, SSL, TCP, DNS
DHCP, SMTP, IMAP, WLAN, ADSL, VoIP, GSM, CDMA, LTE, 2G, eSIM, IMEI
PUK, MMS, IRC, mIRC, BBS, RSS, GPU, DDR, NVMe, HDD, SD, microSD
USB-C, DVI, P2, P2P, RJ45, RGB, CMYK, HDR, UHD, 8K, QLED, Amoled
CRT, IPTV, HDTV, NTSC, PAL-M, VHF, UHF, DVR, CFTV, PABX, RFID, QR
OCR, CLP, UX, QA, IoT, SaaS, LLM, GPT, DDoS, 2FA, APK, TXT
DOCX, XLS, JPEG, SVG, BMP, TIFF, MPEG, AVI, MKV, WAV, WMA, FLAC
MIDI, ASCII, QWERTY, Mbps, CD-R, CD-RW, DVD-R, DSLR, Arpanet, VLC, AVG, A3
A4, A5, AAA, CVT, GTI, TSI, VUC, ATV, UTV, MTB, VTOL, CGH
SDU, CWB, RMSP, LGBTQ, LGBTI, LGBTQIAPN+, BDSM
