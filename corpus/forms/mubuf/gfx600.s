// Each MUBUF form of gfx600. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s

buffer_atomic_add v61, off, s[36:39], s40
// GFX600: buffer_atomic_add v61, off, s[36:39], s40 ; encoding: [0x00,0x00,0xc8,0xe0,0x00,0x3d,0x09,0x28]

buffer_atomic_add v112, v[12:13], s[0:3], s95 addr64
// GFX600: buffer_atomic_add v112, v[12:13], s[0:3], s95 addr64 ; encoding: [0x00,0x80,0xc8,0xe0,0x0c,0x70,0x00,0x5f]

buffer_atomic_add v23, v29, s[8:11], s76 idxen offset:192
// GFX600: buffer_atomic_add v23, v29, s[8:11], s76 idxen offset:192 ; encoding: [0xc0,0x20,0xc8,0xe0,0x1d,0x17,0x02,0x4c]

buffer_atomic_add v239, v[30:31], s[68:71], s76 idxen offen
// GFX600: buffer_atomic_add v239, v[30:31], s[68:71], s76 idxen offen ; encoding: [0x00,0x30,0xc8,0xe0,0x1e,0xef,0x11,0x4c]

buffer_atomic_add v74, v23, s[36:39], s64 offen offset:2372
// GFX600: buffer_atomic_add v74, v23, s[36:39], s64 offen offset:2372 ; encoding: [0x44,0x19,0xc8,0xe0,0x17,0x4a,0x09,0x40]

buffer_atomic_add_x2 v[8:9], off, ttmp[0:3], tba_hi
// GFX600: buffer_atomic_add_x2 v[8:9], off, ttmp[0:3], tba_hi ; encoding: [0x00,0x00,0x48,0xe1,0x00,0x08,0x1c,0x6d]

buffer_atomic_add_x2 v[92:93], v[34:35], s[32:35], s64 addr64
// GFX600: buffer_atomic_add_x2 v[92:93], v[34:35], s[32:35], s64 addr64 ; encoding: [0x00,0x80,0x48,0xe1,0x22,0x5c,0x08,0x40]

buffer_atomic_add_x2 v[102:103], v31, s[24:27], s52 idxen
// GFX600: buffer_atomic_add_x2 v[102:103], v31, s[24:27], s52 idxen ; encoding: [0x00,0x20,0x48,0xe1,0x1f,0x66,0x06,0x34]

buffer_atomic_add_x2 v[18:19], v[32:33], s[64:67], s36 idxen offen
// GFX600: buffer_atomic_add_x2 v[18:19], v[32:33], s[64:67], s36 idxen offen ; encoding: [0x00,0x30,0x48,0xe1,0x20,0x12,0x10,0x24]

buffer_atomic_add_x2 v[177:178], v245, s[44:47], s40 offen
// GFX600: buffer_atomic_add_x2 v[177:178], v245, s[44:47], s40 offen ; encoding: [0x00,0x10,0x48,0xe1,0xf5,0xb1,0x0b,0x28]

buffer_atomic_and v66, off, s[16:19], s30
// GFX600: buffer_atomic_and v66, off, s[16:19], s30 ; encoding: [0x00,0x00,0xe4,0xe0,0x00,0x42,0x04,0x1e]

buffer_atomic_and v156, v[78:79], s[24:27], s8 addr64 offset:101
// GFX600: buffer_atomic_and v156, v[78:79], s[24:27], s8 addr64 offset:101 ; encoding: [0x65,0x80,0xe4,0xe0,0x4e,0x9c,0x06,0x08]

buffer_atomic_and v46, v29, ttmp[4:7], s8 idxen offset:978
// GFX600: buffer_atomic_and v46, v29, ttmp[4:7], s8 idxen offset:978 ; encoding: [0xd2,0x23,0xe4,0xe0,0x1d,0x2e,0x1d,0x08]

buffer_atomic_and v33, v[2:3], s[20:23], s19 idxen offen offset:1598
// GFX600: buffer_atomic_and v33, v[2:3], s[20:23], s19 idxen offen offset:1598 ; encoding: [0x3e,0x36,0xe4,0xe0,0x02,0x21,0x05,0x13]

buffer_atomic_and v94, v69, s[64:67], s8 offen offset:1432
// GFX600: buffer_atomic_and v94, v69, s[64:67], s8 offen offset:1432 ; encoding: [0x98,0x15,0xe4,0xe0,0x45,0x5e,0x10,0x08]

buffer_atomic_and_x2 v[36:37], off, s[72:75], s60
// GFX600: buffer_atomic_and_x2 v[36:37], off, s[72:75], s60 ; encoding: [0x00,0x00,0x64,0xe1,0x00,0x24,0x12,0x3c]

buffer_atomic_and_x2 v[244:245], v[30:31], s[64:67], s36 addr64 glc
// GFX600: buffer_atomic_and_x2 v[244:245], v[30:31], s[64:67], s36 addr64 glc ; encoding: [0x00,0xc0,0x64,0xe1,0x1e,0xf4,0x10,0x24]

buffer_atomic_and_x2 v[90:91], v11, ttmp[8:11], s4 idxen
// GFX600: buffer_atomic_and_x2 v[90:91], v11, ttmp[8:11], s4 idxen ; encoding: [0x00,0x20,0x64,0xe1,0x0b,0x5a,0x1e,0x04]

buffer_atomic_and_x2 v[66:67], v[0:1], s[60:63], s56 idxen offen offset:3236
// GFX600: buffer_atomic_and_x2 v[66:67], v[0:1], s[60:63], s56 idxen offen offset:3236 ; encoding: [0xa4,0x3c,0x64,0xe1,0x00,0x42,0x0f,0x38]

buffer_atomic_and_x2 v[30:31], v8, s[8:11], s64 offen
// GFX600: buffer_atomic_and_x2 v[30:31], v8, s[8:11], s64 offen ; encoding: [0x00,0x10,0x64,0xe1,0x08,0x1e,0x02,0x40]

buffer_atomic_cmpswap v[8:9], off, s[68:71], s16 offset:2628
// GFX600: buffer_atomic_cmpswap v[8:9], off, s[68:71], s16 offset:2628 ; encoding: [0x44,0x0a,0xc4,0xe0,0x00,0x08,0x11,0x10]

buffer_atomic_cmpswap v[30:31], v[81:82], s[4:7], s56 addr64 slc
// GFX600: buffer_atomic_cmpswap v[30:31], v[81:82], s[4:7], s56 addr64 slc ; encoding: [0x00,0x80,0xc4,0xe0,0x51,0x1e,0x41,0x38]

buffer_atomic_cmpswap v[6:7], v20, s[40:43], s79 idxen
// GFX600: buffer_atomic_cmpswap v[6:7], v20, s[40:43], s79 idxen ; encoding: [0x00,0x20,0xc4,0xe0,0x14,0x06,0x0a,0x4f]

buffer_atomic_cmpswap v[94:95], v[48:49], s[72:75], s64 idxen offen
// GFX600: buffer_atomic_cmpswap v[94:95], v[48:49], s[72:75], s64 idxen offen ; encoding: [0x00,0x30,0xc4,0xe0,0x30,0x5e,0x12,0x40]

buffer_atomic_cmpswap v[92:93], v95, ttmp[0:3], s32 offen offset:50
// GFX600: buffer_atomic_cmpswap v[92:93], v95, ttmp[0:3], s32 offen offset:50 ; encoding: [0x32,0x10,0xc4,0xe0,0x5f,0x5c,0x1c,0x20]

buffer_atomic_cmpswap_x2 v[72:75], off, s[24:27], s36
// GFX600: buffer_atomic_cmpswap_x2 v[72:75], off, s[24:27], s36 ; encoding: [0x00,0x00,0x44,0xe1,0x00,0x48,0x06,0x24]

buffer_atomic_cmpswap_x2 v[72:75], v[90:91], s[52:55], s64 addr64
// GFX600: buffer_atomic_cmpswap_x2 v[72:75], v[90:91], s[52:55], s64 addr64 ; encoding: [0x00,0x80,0x44,0xe1,0x5a,0x48,0x0d,0x40]

buffer_atomic_cmpswap_x2 v[82:85], v49, s[36:39], s81 idxen offset:640 glc
// GFX600: buffer_atomic_cmpswap_x2 v[82:85], v49, s[36:39], s81 idxen offset:640 glc ; encoding: [0x80,0x62,0x44,0xe1,0x31,0x52,0x09,0x51]

buffer_atomic_cmpswap_x2 v[34:37], v[14:15], s[36:39], s36 idxen offen offset:866 glc
// GFX600: buffer_atomic_cmpswap_x2 v[34:37], v[14:15], s[36:39], s36 idxen offen offset:866 glc ; encoding: [0x62,0x73,0x44,0xe1,0x0e,0x22,0x09,0x24]

buffer_atomic_cmpswap_x2 v[84:87], v86, s[40:43], s52 offen glc
// GFX600: buffer_atomic_cmpswap_x2 v[84:87], v86, s[40:43], s52 offen glc ; encoding: [0x00,0x50,0x44,0xe1,0x56,0x54,0x0a,0x34]

buffer_atomic_dec v118, off, s[4:7], s72 offset:776
// GFX600: buffer_atomic_dec v118, off, s[4:7], s72 offset:776 ; encoding: [0x08,0x03,0xf4,0xe0,0x00,0x76,0x01,0x48]

buffer_atomic_dec v115, v[90:91], s[44:47], s72 addr64 offset:2729
// GFX600: buffer_atomic_dec v115, v[90:91], s[44:47], s72 addr64 offset:2729 ; encoding: [0xa9,0x8a,0xf4,0xe0,0x5a,0x73,0x0b,0x48]

buffer_atomic_dec v0, v17, s[24:27], s60 idxen
// GFX600: buffer_atomic_dec v0, v17, s[24:27], s60 idxen ; encoding: [0x00,0x20,0xf4,0xe0,0x11,0x00,0x06,0x3c]

buffer_atomic_dec v84, v[10:11], s[20:23], s24 idxen offen
// GFX600: buffer_atomic_dec v84, v[10:11], s[20:23], s24 idxen offen ; encoding: [0x00,0x30,0xf4,0xe0,0x0a,0x54,0x05,0x18]

buffer_atomic_dec v255, v13, s[24:27], 40 offen offset:1812 glc
// GFX600: buffer_atomic_dec v255, v13, s[24:27], 40 offen offset:1812 glc ; encoding: [0x14,0x57,0xf4,0xe0,0x0d,0xff,0x06,0xa8]

buffer_atomic_dec_x2 v[12:13], off, s[4:7], s12
// GFX600: buffer_atomic_dec_x2 v[12:13], off, s[4:7], s12 ; encoding: [0x00,0x00,0x74,0xe1,0x00,0x0c,0x01,0x0c]

buffer_atomic_dec_x2 v[60:61], v[36:37], s[36:39], s93 addr64
// GFX600: buffer_atomic_dec_x2 v[60:61], v[36:37], s[36:39], s93 addr64 ; encoding: [0x00,0x80,0x74,0xe1,0x24,0x3c,0x09,0x5d]

buffer_atomic_dec_x2 v[12:13], v13, s[76:79], s76 idxen
// GFX600: buffer_atomic_dec_x2 v[12:13], v13, s[76:79], s76 idxen ; encoding: [0x00,0x20,0x74,0xe1,0x0d,0x0c,0x13,0x4c]

buffer_atomic_dec_x2 v[90:91], v[76:77], s[32:35], s40 idxen offen
// GFX600: buffer_atomic_dec_x2 v[90:91], v[76:77], s[32:35], s40 idxen offen ; encoding: [0x00,0x30,0x74,0xe1,0x4c,0x5a,0x08,0x28]

buffer_atomic_dec_x2 v[147:148], v81, s[64:67], s60 offen
// GFX600: buffer_atomic_dec_x2 v[147:148], v81, s[64:67], s60 offen ; encoding: [0x00,0x10,0x74,0xe1,0x51,0x93,0x10,0x3c]

buffer_atomic_fcmpswap v[61:62], off, s[56:59], s4 offset:1593
// GFX600: buffer_atomic_fcmpswap v[61:62], off, s[56:59], s4 offset:1593 ; encoding: [0x39,0x06,0xf8,0xe0,0x00,0x3d,0x0e,0x04]

buffer_atomic_fcmpswap v[10:11], v[72:73], s[28:31], s86 addr64
// GFX600: buffer_atomic_fcmpswap v[10:11], v[72:73], s[28:31], s86 addr64 ; encoding: [0x00,0x80,0xf8,0xe0,0x48,0x0a,0x07,0x56]

buffer_atomic_fcmpswap v[94:95], v255, s[72:75], s36 idxen offset:3955
// GFX600: buffer_atomic_fcmpswap v[94:95], v255, s[72:75], s36 idxen offset:3955 ; encoding: [0x73,0x2f,0xf8,0xe0,0xff,0x5e,0x12,0x24]

buffer_atomic_fcmpswap v[12:13], v[78:79], s[32:35], s8 idxen offen offset:3121
// GFX600: buffer_atomic_fcmpswap v[12:13], v[78:79], s[32:35], s8 idxen offen offset:3121 ; encoding: [0x31,0x3c,0xf8,0xe0,0x4e,0x0c,0x08,0x08]

buffer_atomic_fcmpswap v[82:83], v60, s[8:11], s4 offen
// GFX600: buffer_atomic_fcmpswap v[82:83], v60, s[8:11], s4 offen ; encoding: [0x00,0x10,0xf8,0xe0,0x3c,0x52,0x02,0x04]

buffer_atomic_fcmpswap_x2 v[0:3], off, s[28:31], s20
// GFX600: buffer_atomic_fcmpswap_x2 v[0:3], off, s[28:31], s20 ; encoding: [0x00,0x00,0x78,0xe1,0x00,0x00,0x07,0x14]

buffer_atomic_fcmpswap_x2 v[54:57], v[88:89], s[0:3], s8 addr64
// GFX600: buffer_atomic_fcmpswap_x2 v[54:57], v[88:89], s[0:3], s8 addr64 ; encoding: [0x00,0x80,0x78,0xe1,0x58,0x36,0x00,0x08]

buffer_atomic_fcmpswap_x2 v[60:63], v93, s[16:19], s52 idxen offset:4051
// GFX600: buffer_atomic_fcmpswap_x2 v[60:63], v93, s[16:19], s52 idxen offset:4051 ; encoding: [0xd3,0x2f,0x78,0xe1,0x5d,0x3c,0x04,0x34]

buffer_atomic_fcmpswap_x2 v[46:49], v[213:214], s[60:63], s32 idxen offen
// GFX600: buffer_atomic_fcmpswap_x2 v[46:49], v[213:214], s[60:63], s32 idxen offen ; encoding: [0x00,0x30,0x78,0xe1,0xd5,0x2e,0x0f,0x20]

buffer_atomic_fcmpswap_x2 v[115:118], v30, s[80:83], s56 offen
// GFX600: buffer_atomic_fcmpswap_x2 v[115:118], v30, s[80:83], s56 offen ; encoding: [0x00,0x10,0x78,0xe1,0x1e,0x73,0x14,0x38]

buffer_atomic_fmax v2, off, s[60:63], s60
// GFX600: buffer_atomic_fmax v2, off, s[60:63], s60 ; encoding: [0x00,0x00,0x00,0xe1,0x00,0x02,0x0f,0x3c]

buffer_atomic_fmax v65, v[57:58], s[100:103], s52 addr64
// GFX600: buffer_atomic_fmax v65, v[57:58], s[100:103], s52 addr64 ; encoding: [0x00,0x80,0x00,0xe1,0x39,0x41,0x19,0x34]

buffer_atomic_fmax v78, v11, s[20:23], -4 idxen
// GFX600: buffer_atomic_fmax v78, v11, s[20:23], -4 idxen ; encoding: [0x00,0x20,0x00,0xe1,0x0b,0x4e,0x05,0xc4]

buffer_atomic_fmax v40, v[2:3], s[40:43], 1.0 idxen offen
// GFX600: buffer_atomic_fmax v40, v[2:3], s[40:43], 1.0 idxen offen ; encoding: [0x00,0x30,0x00,0xe1,0x02,0x28,0x0a,0xf2]

buffer_atomic_fmax v17, v201, ttmp[4:7], s76 offen offset:1514
// GFX600: buffer_atomic_fmax v17, v201, ttmp[4:7], s76 offen offset:1514 ; encoding: [0xea,0x15,0x00,0xe1,0xc9,0x11,0x1d,0x4c]

buffer_atomic_fmax_x2 v[30:31], off, s[4:7], vcc_lo
// GFX600: buffer_atomic_fmax_x2 v[30:31], off, s[4:7], vcc_lo ; encoding: [0x00,0x00,0x80,0xe1,0x00,0x1e,0x01,0x6a]

buffer_atomic_fmax_x2 v[62:63], v[118:119], s[48:51], s48 addr64 glc
// GFX600: buffer_atomic_fmax_x2 v[62:63], v[118:119], s[48:51], s48 addr64 glc ; encoding: [0x00,0xc0,0x80,0xe1,0x76,0x3e,0x0c,0x30]

buffer_atomic_fmax_x2 v[18:19], v255, s[56:59], s0 idxen
// GFX600: buffer_atomic_fmax_x2 v[18:19], v255, s[56:59], s0 idxen ; encoding: [0x00,0x20,0x80,0xe1,0xff,0x12,0x0e,0x00]

buffer_atomic_fmax_x2 v[6:7], v[66:67], s[24:27], s16 idxen offen
// GFX600: buffer_atomic_fmax_x2 v[6:7], v[66:67], s[24:27], s16 idxen offen ; encoding: [0x00,0x30,0x80,0xe1,0x42,0x06,0x06,0x10]

buffer_atomic_fmax_x2 v[248:249], v99, s[48:51], s24 offen offset:1153
// GFX600: buffer_atomic_fmax_x2 v[248:249], v99, s[48:51], s24 offen offset:1153 ; encoding: [0x81,0x14,0x80,0xe1,0x63,0xf8,0x0c,0x18]

buffer_atomic_fmin v30, off, ttmp[4:7], s16
// GFX600: buffer_atomic_fmin v30, off, ttmp[4:7], s16 ; encoding: [0x00,0x00,0xfc,0xe0,0x00,0x1e,0x1d,0x10]

buffer_atomic_fmin v57, v[136:137], s[0:3], 26 addr64
// GFX600: buffer_atomic_fmin v57, v[136:137], s[0:3], 26 addr64 ; encoding: [0x00,0x80,0xfc,0xe0,0x88,0x39,0x00,0x9a]

buffer_atomic_fmin v54, v208, s[4:7], s68 idxen glc slc
// GFX600: buffer_atomic_fmin v54, v208, s[4:7], s68 idxen glc slc ; encoding: [0x00,0x60,0xfc,0xe0,0xd0,0x36,0x41,0x44]

buffer_atomic_fmin v92, v[0:1], s[24:27], s36 idxen offen offset:3975
// GFX600: buffer_atomic_fmin v92, v[0:1], s[24:27], s36 idxen offen offset:3975 ; encoding: [0x87,0x3f,0xfc,0xe0,0x00,0x5c,0x06,0x24]

buffer_atomic_fmin v2, v255, s[12:15], s64 offen
// GFX600: buffer_atomic_fmin v2, v255, s[12:15], s64 offen ; encoding: [0x00,0x10,0xfc,0xe0,0xff,0x02,0x03,0x40]

buffer_atomic_fmin_x2 v[14:15], off, s[68:71], s32
// GFX600: buffer_atomic_fmin_x2 v[14:15], off, s[68:71], s32 ; encoding: [0x00,0x00,0x7c,0xe1,0x00,0x0e,0x11,0x20]

buffer_atomic_fmin_x2 v[0:1], v[163:164], s[40:43], s8 addr64 offset:10 slc
// GFX600: buffer_atomic_fmin_x2 v[0:1], v[163:164], s[40:43], s8 addr64 offset:10 slc ; encoding: [0x0a,0x80,0x7c,0xe1,0xa3,0x00,0x4a,0x08]

buffer_atomic_fmin_x2 v[44:45], v28, s[76:79], s40 idxen offset:442
// GFX600: buffer_atomic_fmin_x2 v[44:45], v28, s[76:79], s40 idxen offset:442 ; encoding: [0xba,0x21,0x7c,0xe1,0x1c,0x2c,0x13,0x28]

buffer_atomic_fmin_x2 v[46:47], v[76:77], s[88:91], s12 idxen offen offset:1994
// GFX600: buffer_atomic_fmin_x2 v[46:47], v[76:77], s[88:91], s12 idxen offen offset:1994 ; encoding: [0xca,0x37,0x7c,0xe1,0x4c,0x2e,0x16,0x0c]

buffer_atomic_fmin_x2 v[6:7], v12, s[68:71], s48 offen glc
// GFX600: buffer_atomic_fmin_x2 v[6:7], v12, s[68:71], s48 offen glc ; encoding: [0x00,0x50,0x7c,0xe1,0x0c,0x06,0x11,0x30]

buffer_atomic_inc v88, off, ttmp[4:7], s8 offset:1895
// GFX600: buffer_atomic_inc v88, off, ttmp[4:7], s8 offset:1895 ; encoding: [0x67,0x07,0xf0,0xe0,0x00,0x58,0x1d,0x08]

buffer_atomic_inc v82, v[81:82], s[76:79], s12 addr64
// GFX600: buffer_atomic_inc v82, v[81:82], s[76:79], s12 addr64 ; encoding: [0x00,0x80,0xf0,0xe0,0x51,0x52,0x13,0x0c]

buffer_atomic_inc v15, v43, s[56:59], ttmp0 idxen offset:2
// GFX600: buffer_atomic_inc v15, v43, s[56:59], ttmp0 idxen offset:2 ; encoding: [0x02,0x20,0xf0,0xe0,0x2b,0x0f,0x0e,0x70]

buffer_atomic_inc v231, v[48:49], s[40:43], s25 idxen offen
// GFX600: buffer_atomic_inc v231, v[48:49], s[40:43], s25 idxen offen ; encoding: [0x00,0x30,0xf0,0xe0,0x30,0xe7,0x0a,0x19]

buffer_atomic_inc v40, v68, s[44:47], 8 offen
// GFX600: buffer_atomic_inc v40, v68, s[44:47], 8 offen ; encoding: [0x00,0x10,0xf0,0xe0,0x44,0x28,0x0b,0x88]

buffer_atomic_inc_x2 v[60:61], off, s[64:67], s44 glc slc
// GFX600: buffer_atomic_inc_x2 v[60:61], off, s[64:67], s44 glc slc ; encoding: [0x00,0x40,0x70,0xe1,0x00,0x3c,0x50,0x2c]

buffer_atomic_inc_x2 v[64:65], v[185:186], s[64:67], s40 addr64 slc
// GFX600: buffer_atomic_inc_x2 v[64:65], v[185:186], s[64:67], s40 addr64 slc ; encoding: [0x00,0x80,0x70,0xe1,0xb9,0x40,0x50,0x28]

buffer_atomic_inc_x2 v[6:7], v108, s[64:67], 2.0 idxen
// GFX600: buffer_atomic_inc_x2 v[6:7], v108, s[64:67], 2.0 idxen ; encoding: [0x00,0x20,0x70,0xe1,0x6c,0x06,0x10,0xf4]

buffer_atomic_inc_x2 v[43:44], v[32:33], s[72:75], s36 idxen offen offset:506
// GFX600: buffer_atomic_inc_x2 v[43:44], v[32:33], s[72:75], s36 idxen offen offset:506 ; encoding: [0xfa,0x31,0x70,0xe1,0x20,0x2b,0x12,0x24]

buffer_atomic_inc_x2 v[99:100], v18, s[76:79], vcc_lo offen offset:3451 slc
// GFX600: buffer_atomic_inc_x2 v[99:100], v18, s[76:79], vcc_lo offen offset:3451 slc ; encoding: [0x7b,0x1d,0x70,0xe1,0x12,0x63,0x53,0x6a]

buffer_atomic_or v10, off, s[76:79], s72
// GFX600: buffer_atomic_or v10, off, s[76:79], s72 ; encoding: [0x00,0x00,0xe8,0xe0,0x00,0x0a,0x13,0x48]

buffer_atomic_or v126, v[45:46], s[32:35], s60 addr64
// GFX600: buffer_atomic_or v126, v[45:46], s[32:35], s60 addr64 ; encoding: [0x00,0x80,0xe8,0xe0,0x2d,0x7e,0x08,0x3c]

buffer_atomic_or v1, v255, s[72:75], s44 idxen
// GFX600: buffer_atomic_or v1, v255, s[72:75], s44 idxen ; encoding: [0x00,0x20,0xe8,0xe0,0xff,0x01,0x12,0x2c]

buffer_atomic_or v80, v[4:5], s[72:75], s8 idxen offen offset:2132
// GFX600: buffer_atomic_or v80, v[4:5], s[72:75], s8 idxen offen offset:2132 ; encoding: [0x54,0x38,0xe8,0xe0,0x04,0x50,0x12,0x08]

buffer_atomic_or v222, v54, s[48:51], s12 offen
// GFX600: buffer_atomic_or v222, v54, s[48:51], s12 offen ; encoding: [0x00,0x10,0xe8,0xe0,0x36,0xde,0x0c,0x0c]

buffer_atomic_or_x2 v[204:205], off, s[0:3], s72
// GFX600: buffer_atomic_or_x2 v[204:205], off, s[0:3], s72 ; encoding: [0x00,0x00,0x68,0xe1,0x00,0xcc,0x00,0x48]

buffer_atomic_or_x2 v[74:75], v[84:85], s[44:47], s48 addr64
// GFX600: buffer_atomic_or_x2 v[74:75], v[84:85], s[44:47], s48 addr64 ; encoding: [0x00,0x80,0x68,0xe1,0x54,0x4a,0x0b,0x30]

buffer_atomic_or_x2 v[96:97], v41, s[40:43], -2 idxen
// GFX600: buffer_atomic_or_x2 v[96:97], v41, s[40:43], -2 idxen ; encoding: [0x00,0x20,0x68,0xe1,0x29,0x60,0x0a,0xc2]

buffer_atomic_or_x2 v[48:49], v[34:35], s[68:71], s24 idxen offen offset:3600
// GFX600: buffer_atomic_or_x2 v[48:49], v[34:35], s[68:71], s24 idxen offen offset:3600 ; encoding: [0x10,0x3e,0x68,0xe1,0x22,0x30,0x11,0x18]

buffer_atomic_or_x2 v[74:75], v48, s[8:11], s44 offen offset:2309
// GFX600: buffer_atomic_or_x2 v[74:75], v48, s[8:11], s44 offen offset:2309 ; encoding: [0x05,0x19,0x68,0xe1,0x30,0x4a,0x02,0x2c]

buffer_atomic_smax v67, off, s[80:83], 55
// GFX600: buffer_atomic_smax v67, off, s[80:83], 55 ; encoding: [0x00,0x00,0xdc,0xe0,0x00,0x43,0x14,0xb7]

buffer_atomic_smax v211, v[41:42], s[32:35], -4.0 addr64
// GFX600: buffer_atomic_smax v211, v[41:42], s[32:35], -4.0 addr64 ; encoding: [0x00,0x80,0xdc,0xe0,0x29,0xd3,0x08,0xf7]

buffer_atomic_smax v49, v23, s[92:95], s8 idxen slc
// GFX600: buffer_atomic_smax v49, v23, s[92:95], s8 idxen slc ; encoding: [0x00,0x20,0xdc,0xe0,0x17,0x31,0x57,0x08]

buffer_atomic_smax v49, v[0:1], s[52:55], 18 idxen offen
// GFX600: buffer_atomic_smax v49, v[0:1], s[52:55], 18 idxen offen ; encoding: [0x00,0x30,0xdc,0xe0,0x00,0x31,0x0d,0x92]

buffer_atomic_smax v30, v64, s[64:67], s52 offen
// GFX600: buffer_atomic_smax v30, v64, s[64:67], s52 offen ; encoding: [0x00,0x10,0xdc,0xe0,0x40,0x1e,0x10,0x34]

buffer_atomic_smax_x2 v[58:59], off, s[100:103], s20
// GFX600: buffer_atomic_smax_x2 v[58:59], off, s[100:103], s20 ; encoding: [0x00,0x00,0x5c,0xe1,0x00,0x3a,0x19,0x14]

buffer_atomic_smax_x2 v[10:11], v[219:220], s[36:39], s24 addr64 offset:768
// GFX600: buffer_atomic_smax_x2 v[10:11], v[219:220], s[36:39], s24 addr64 offset:768 ; encoding: [0x00,0x83,0x5c,0xe1,0xdb,0x0a,0x09,0x18]

buffer_atomic_smax_x2 v[68:69], v74, s[92:95], s40 idxen
// GFX600: buffer_atomic_smax_x2 v[68:69], v74, s[92:95], s40 idxen ; encoding: [0x00,0x20,0x5c,0xe1,0x4a,0x44,0x17,0x28]

buffer_atomic_smax_x2 v[24:25], v[78:79], s[68:71], s40 idxen offen offset:1672
// GFX600: buffer_atomic_smax_x2 v[24:25], v[78:79], s[68:71], s40 idxen offen offset:1672 ; encoding: [0x88,0x36,0x5c,0xe1,0x4e,0x18,0x11,0x28]

buffer_atomic_smax_x2 v[168:169], v69, s[60:63], tma_hi offen
// GFX600: buffer_atomic_smax_x2 v[168:169], v69, s[60:63], tma_hi offen ; encoding: [0x00,0x10,0x5c,0xe1,0x45,0xa8,0x0f,0x6f]

buffer_atomic_smin v4, off, s[48:51], s36
// GFX600: buffer_atomic_smin v4, off, s[48:51], s36 ; encoding: [0x00,0x00,0xd4,0xe0,0x00,0x04,0x0c,0x24]

buffer_atomic_smin v13, v[47:48], s[12:15], s40 addr64
// GFX600: buffer_atomic_smin v13, v[47:48], s[12:15], s40 addr64 ; encoding: [0x00,0x80,0xd4,0xe0,0x2f,0x0d,0x03,0x28]

buffer_atomic_smin v116, v32, s[16:19], s8 idxen slc
// GFX600: buffer_atomic_smin v116, v32, s[16:19], s8 idxen slc ; encoding: [0x00,0x20,0xd4,0xe0,0x20,0x74,0x44,0x08]

buffer_atomic_smin v242, v[99:100], s[56:59], s16 idxen offen
// GFX600: buffer_atomic_smin v242, v[99:100], s[56:59], s16 idxen offen ; encoding: [0x00,0x30,0xd4,0xe0,0x63,0xf2,0x0e,0x10]

buffer_atomic_smin v57, v84, s[36:39], s16 offen
// GFX600: buffer_atomic_smin v57, v84, s[36:39], s16 offen ; encoding: [0x00,0x10,0xd4,0xe0,0x54,0x39,0x09,0x10]

buffer_atomic_smin_x2 v[70:71], off, s[0:3], s68
// GFX600: buffer_atomic_smin_x2 v[70:71], off, s[0:3], s68 ; encoding: [0x00,0x00,0x54,0xe1,0x00,0x46,0x00,0x44]

buffer_atomic_smin_x2 v[45:46], v[33:34], s[64:67], s40 addr64
// GFX600: buffer_atomic_smin_x2 v[45:46], v[33:34], s[64:67], s40 addr64 ; encoding: [0x00,0x80,0x54,0xe1,0x21,0x2d,0x10,0x28]

buffer_atomic_smin_x2 v[120:121], v67, s[68:71], s73 idxen offset:3256
// GFX600: buffer_atomic_smin_x2 v[120:121], v67, s[68:71], s73 idxen offset:3256 ; encoding: [0xb8,0x2c,0x54,0xe1,0x43,0x78,0x11,0x49]

buffer_atomic_smin_x2 v[25:26], v[32:33], s[8:11], s68 idxen offen
// GFX600: buffer_atomic_smin_x2 v[25:26], v[32:33], s[8:11], s68 idxen offen ; encoding: [0x00,0x30,0x54,0xe1,0x20,0x19,0x02,0x44]

buffer_atomic_smin_x2 v[26:27], v36, s[16:19], s56 offen
// GFX600: buffer_atomic_smin_x2 v[26:27], v36, s[16:19], s56 offen ; encoding: [0x00,0x10,0x54,0xe1,0x24,0x1a,0x04,0x38]

buffer_atomic_sub v142, off, s[52:55], ttmp11 offset:3104
// GFX600: buffer_atomic_sub v142, off, s[52:55], ttmp11 offset:3104 ; encoding: [0x20,0x0c,0xcc,0xe0,0x00,0x8e,0x0d,0x7b]

buffer_atomic_sub v79, v[6:7], ttmp[8:11], 22 addr64
// GFX600: buffer_atomic_sub v79, v[6:7], ttmp[8:11], 22 addr64 ; encoding: [0x00,0x80,0xcc,0xe0,0x06,0x4f,0x1e,0x96]

buffer_atomic_sub v84, v92, s[16:19], s24 idxen offset:1310
// GFX600: buffer_atomic_sub v84, v92, s[16:19], s24 idxen offset:1310 ; encoding: [0x1e,0x25,0xcc,0xe0,0x5c,0x54,0x04,0x18]

buffer_atomic_sub v255, v[74:75], s[32:35], s44 idxen offen offset:2080
// GFX600: buffer_atomic_sub v255, v[74:75], s[32:35], s44 idxen offen offset:2080 ; encoding: [0x20,0x38,0xcc,0xe0,0x4a,0xff,0x08,0x2c]

buffer_atomic_sub v60, v143, s[8:11], s20 offen offset:2625
// GFX600: buffer_atomic_sub v60, v143, s[8:11], s20 offen offset:2625 ; encoding: [0x41,0x1a,0xcc,0xe0,0x8f,0x3c,0x02,0x14]

buffer_atomic_sub_x2 v[82:83], off, s[16:19], s97 offset:2904
// GFX600: buffer_atomic_sub_x2 v[82:83], off, s[16:19], s97 offset:2904 ; encoding: [0x58,0x0b,0x4c,0xe1,0x00,0x52,0x04,0x61]

buffer_atomic_sub_x2 v[60:61], v[86:87], s[16:19], s64 addr64
// GFX600: buffer_atomic_sub_x2 v[60:61], v[86:87], s[16:19], s64 addr64 ; encoding: [0x00,0x80,0x4c,0xe1,0x56,0x3c,0x04,0x40]

buffer_atomic_sub_x2 v[60:61], v61, s[36:39], 48 idxen glc
// GFX600: buffer_atomic_sub_x2 v[60:61], v61, s[36:39], 48 idxen glc ; encoding: [0x00,0x60,0x4c,0xe1,0x3d,0x3c,0x09,0xb0]

buffer_atomic_sub_x2 v[0:1], v[14:15], ttmp[8:11], s48 idxen offen
// GFX600: buffer_atomic_sub_x2 v[0:1], v[14:15], ttmp[8:11], s48 idxen offen ; encoding: [0x00,0x30,0x4c,0xe1,0x0e,0x00,0x1e,0x30]

buffer_atomic_sub_x2 v[60:61], v77, s[64:67], s16 offen
// GFX600: buffer_atomic_sub_x2 v[60:61], v77, s[64:67], s16 offen ; encoding: [0x00,0x10,0x4c,0xe1,0x4d,0x3c,0x10,0x10]

buffer_atomic_swap v32, off, s[52:55], s28 glc
// GFX600: buffer_atomic_swap v32, off, s[52:55], s28 glc ; encoding: [0x00,0x40,0xc0,0xe0,0x00,0x20,0x0d,0x1c]

buffer_atomic_swap v70, v[50:51], s[76:79], tba_hi addr64
// GFX600: buffer_atomic_swap v70, v[50:51], s[76:79], tba_hi addr64 ; encoding: [0x00,0x80,0xc0,0xe0,0x32,0x46,0x13,0x6d]

buffer_atomic_swap v28, v45, s[60:63], s56 idxen
// GFX600: buffer_atomic_swap v28, v45, s[60:63], s56 idxen ; encoding: [0x00,0x20,0xc0,0xe0,0x2d,0x1c,0x0f,0x38]

buffer_atomic_swap v107, v[88:89], s[16:19], s42 idxen offen
// GFX600: buffer_atomic_swap v107, v[88:89], s[16:19], s42 idxen offen ; encoding: [0x00,0x30,0xc0,0xe0,0x58,0x6b,0x04,0x2a]

buffer_atomic_swap v94, v185, s[28:31], s68 offen offset:448
// GFX600: buffer_atomic_swap v94, v185, s[28:31], s68 offen offset:448 ; encoding: [0xc0,0x11,0xc0,0xe0,0xb9,0x5e,0x07,0x44]

buffer_atomic_swap_x2 v[18:19], off, ttmp[4:7], s52
// GFX600: buffer_atomic_swap_x2 v[18:19], off, ttmp[4:7], s52 ; encoding: [0x00,0x00,0x40,0xe1,0x00,0x12,0x1d,0x34]

buffer_atomic_swap_x2 v[4:5], v[72:73], s[48:51], 0.5 addr64
// GFX600: buffer_atomic_swap_x2 v[4:5], v[72:73], s[48:51], 0.5 addr64 ; encoding: [0x00,0x80,0x40,0xe1,0x48,0x04,0x0c,0xf0]

buffer_atomic_swap_x2 v[78:79], v123, s[20:23], ttmp9 idxen
// GFX600: buffer_atomic_swap_x2 v[78:79], v123, s[20:23], ttmp9 idxen ; encoding: [0x00,0x20,0x40,0xe1,0x7b,0x4e,0x05,0x79]

buffer_atomic_swap_x2 v[38:39], v[0:1], s[44:47], s36 idxen offen
// GFX600: buffer_atomic_swap_x2 v[38:39], v[0:1], s[44:47], s36 idxen offen ; encoding: [0x00,0x30,0x40,0xe1,0x00,0x26,0x0b,0x24]

buffer_atomic_swap_x2 v[78:79], v95, s[16:19], -4.0 offen slc
// GFX600: buffer_atomic_swap_x2 v[78:79], v95, s[16:19], -4.0 offen slc ; encoding: [0x00,0x10,0x40,0xe1,0x5f,0x4e,0x44,0xf7]

buffer_atomic_umax v180, off, s[40:43], s72 slc
// GFX600: buffer_atomic_umax v180, off, s[40:43], s72 slc ; encoding: [0x00,0x00,0xe0,0xe0,0x00,0xb4,0x4a,0x48]

buffer_atomic_umax v13, v[58:59], s[32:35], s76 addr64
// GFX600: buffer_atomic_umax v13, v[58:59], s[32:35], s76 addr64 ; encoding: [0x00,0x80,0xe0,0xe0,0x3a,0x0d,0x08,0x4c]

buffer_atomic_umax v228, v73, s[12:15], s4 idxen
// GFX600: buffer_atomic_umax v228, v73, s[12:15], s4 idxen ; encoding: [0x00,0x20,0xe0,0xe0,0x49,0xe4,0x03,0x04]

buffer_atomic_umax v68, v[74:75], s[16:19], s23 idxen offen
// GFX600: buffer_atomic_umax v68, v[74:75], s[16:19], s23 idxen offen ; encoding: [0x00,0x30,0xe0,0xe0,0x4a,0x44,0x04,0x17]

buffer_atomic_umax v226, v86, ttmp[8:11], 43 offen
// GFX600: buffer_atomic_umax v226, v86, ttmp[8:11], 43 offen ; encoding: [0x00,0x10,0xe0,0xe0,0x56,0xe2,0x1e,0xab]

buffer_atomic_umax_x2 v[66:67], off, s[12:15], s40 offset:3024
// GFX600: buffer_atomic_umax_x2 v[66:67], off, s[12:15], s40 offset:3024 ; encoding: [0xd0,0x0b,0x60,0xe1,0x00,0x42,0x03,0x28]

buffer_atomic_umax_x2 v[18:19], v[8:9], s[32:35], s93 addr64
// GFX600: buffer_atomic_umax_x2 v[18:19], v[8:9], s[32:35], s93 addr64 ; encoding: [0x00,0x80,0x60,0xe1,0x08,0x12,0x08,0x5d]

buffer_atomic_umax_x2 v[80:81], v78, s[64:67], s72 idxen glc slc
// GFX600: buffer_atomic_umax_x2 v[80:81], v78, s[64:67], s72 idxen glc slc ; encoding: [0x00,0x60,0x60,0xe1,0x4e,0x50,0x50,0x48]

buffer_atomic_umax_x2 v[242:243], v[34:35], s[0:3], s76 idxen offen offset:517
// GFX600: buffer_atomic_umax_x2 v[242:243], v[34:35], s[0:3], s76 idxen offen offset:517 ; encoding: [0x05,0x32,0x60,0xe1,0x22,0xf2,0x00,0x4c]

buffer_atomic_umax_x2 v[137:138], v38, s[52:55], s40 offen offset:1775
// GFX600: buffer_atomic_umax_x2 v[137:138], v38, s[52:55], s40 offen offset:1775 ; encoding: [0xef,0x16,0x60,0xe1,0x26,0x89,0x0d,0x28]

buffer_atomic_umin v111, off, s[40:43], s70
// GFX600: buffer_atomic_umin v111, off, s[40:43], s70 ; encoding: [0x00,0x00,0xd8,0xe0,0x00,0x6f,0x0a,0x46]

buffer_atomic_umin v46, v[115:116], s[40:43], s12 addr64 glc
// GFX600: buffer_atomic_umin v46, v[115:116], s[40:43], s12 addr64 glc ; encoding: [0x00,0xc0,0xd8,0xe0,0x73,0x2e,0x0a,0x0c]

buffer_atomic_umin v35, v47, s[8:11], s0 idxen
// GFX600: buffer_atomic_umin v35, v47, s[8:11], s0 idxen ; encoding: [0x00,0x20,0xd8,0xe0,0x2f,0x23,0x02,0x00]

buffer_atomic_umin v255, v[20:21], s[88:91], s32 idxen offen offset:256
// GFX600: buffer_atomic_umin v255, v[20:21], s[88:91], s32 idxen offen offset:256 ; encoding: [0x00,0x31,0xd8,0xe0,0x14,0xff,0x16,0x20]

buffer_atomic_umin v6, v84, s[36:39], s20 offen
// GFX600: buffer_atomic_umin v6, v84, s[36:39], s20 offen ; encoding: [0x00,0x10,0xd8,0xe0,0x54,0x06,0x09,0x14]

buffer_atomic_umin_x2 v[32:33], off, ttmp[4:7], -14 glc slc
// GFX600: buffer_atomic_umin_x2 v[32:33], off, ttmp[4:7], -14 glc slc ; encoding: [0x00,0x40,0x58,0xe1,0x00,0x20,0x5d,0xce]

buffer_atomic_umin_x2 v[20:21], v[46:47], s[24:27], 45 addr64
// GFX600: buffer_atomic_umin_x2 v[20:21], v[46:47], s[24:27], 45 addr64 ; encoding: [0x00,0x80,0x58,0xe1,0x2e,0x14,0x06,0xad]

buffer_atomic_umin_x2 v[122:123], v6, s[12:15], s68 idxen offset:2562
// GFX600: buffer_atomic_umin_x2 v[122:123], v6, s[12:15], s68 idxen offset:2562 ; encoding: [0x02,0x2a,0x58,0xe1,0x06,0x7a,0x03,0x44]

buffer_atomic_umin_x2 v[72:73], v[191:192], s[68:71], 47 idxen offen
// GFX600: buffer_atomic_umin_x2 v[72:73], v[191:192], s[68:71], 47 idxen offen ; encoding: [0x00,0x30,0x58,0xe1,0xbf,0x48,0x11,0xaf]

buffer_atomic_umin_x2 v[68:69], v6, s[64:67], 10 offen glc slc
// GFX600: buffer_atomic_umin_x2 v[68:69], v6, s[64:67], 10 offen glc slc ; encoding: [0x00,0x50,0x58,0xe1,0x06,0x44,0x50,0x8a]

buffer_atomic_xor v0, off, s[28:31], s8
// GFX600: buffer_atomic_xor v0, off, s[28:31], s8 ; encoding: [0x00,0x00,0xec,0xe0,0x00,0x00,0x07,0x08]

buffer_atomic_xor v113, v[42:43], s[20:23], ttmp8 addr64
// GFX600: buffer_atomic_xor v113, v[42:43], s[20:23], ttmp8 addr64 ; encoding: [0x00,0x80,0xec,0xe0,0x2a,0x71,0x05,0x78]

buffer_atomic_xor v43, v58, ttmp[8:11], -4.0 idxen slc
// GFX600: buffer_atomic_xor v43, v58, ttmp[8:11], -4.0 idxen slc ; encoding: [0x00,0x20,0xec,0xe0,0x3a,0x2b,0x5e,0xf7]

buffer_atomic_xor v34, v[115:116], s[84:87], s32 idxen offen
// GFX600: buffer_atomic_xor v34, v[115:116], s[84:87], s32 idxen offen ; encoding: [0x00,0x30,0xec,0xe0,0x73,0x22,0x15,0x20]

buffer_atomic_xor v26, v86, s[8:11], s4 offen
// GFX600: buffer_atomic_xor v26, v86, s[8:11], s4 offen ; encoding: [0x00,0x10,0xec,0xe0,0x56,0x1a,0x02,0x04]

buffer_atomic_xor_x2 v[153:154], off, s[68:71], s64 slc
// GFX600: buffer_atomic_xor_x2 v[153:154], off, s[68:71], s64 slc ; encoding: [0x00,0x00,0x6c,0xe1,0x00,0x99,0x51,0x40]

buffer_atomic_xor_x2 v[82:83], v[54:55], s[64:67], s72 addr64
// GFX600: buffer_atomic_xor_x2 v[82:83], v[54:55], s[64:67], s72 addr64 ; encoding: [0x00,0x80,0x6c,0xe1,0x36,0x52,0x10,0x48]

buffer_atomic_xor_x2 v[24:25], v242, s[68:71], s60 idxen
// GFX600: buffer_atomic_xor_x2 v[24:25], v242, s[68:71], s60 idxen ; encoding: [0x00,0x20,0x6c,0xe1,0xf2,0x18,0x11,0x3c]

buffer_atomic_xor_x2 v[22:23], v[84:85], s[0:3], s49 idxen offen
// GFX600: buffer_atomic_xor_x2 v[22:23], v[84:85], s[0:3], s49 idxen offen ; encoding: [0x00,0x30,0x6c,0xe1,0x54,0x16,0x00,0x31]

buffer_atomic_xor_x2 v[36:37], v83, s[32:35], 7 offen
// GFX600: buffer_atomic_xor_x2 v[36:37], v83, s[32:35], 7 offen ; encoding: [0x00,0x10,0x6c,0xe1,0x53,0x24,0x08,0x87]

buffer_load_dword off, ttmp[0:3], s0 lds
// GFX600: buffer_load_dword off, ttmp[0:3], s0 lds ; encoding: [0x00,0x00,0x31,0xe0,0x00,0x00,0x1c,0x00]

buffer_load_dword v[62:63], s[80:83], s24 addr64 lds
// GFX600: buffer_load_dword v[62:63], s[80:83], s24 addr64 lds ; encoding: [0x00,0x80,0x31,0xe0,0x3e,0x00,0x14,0x18]

buffer_load_dword v102, s[40:43], s12 idxen offset:2209 slc lds
// GFX600: buffer_load_dword v102, s[40:43], s12 idxen offset:2209 slc lds ; encoding: [0xa1,0x28,0x31,0xe0,0x66,0x00,0x4a,0x0c]

buffer_load_dword v[76:77], s[64:67], s16 idxen offen glc lds
// GFX600: buffer_load_dword v[76:77], s[64:67], s16 idxen offen glc lds ; encoding: [0x00,0x70,0x31,0xe0,0x4c,0x00,0x10,0x10]

buffer_load_dword v12, s[44:47], s39 offen lds
// GFX600: buffer_load_dword v12, s[44:47], s39 offen lds ; encoding: [0x00,0x10,0x31,0xe0,0x0c,0x00,0x0b,0x27]

buffer_load_dword v137, off, s[44:47], s52 offset:1186
// GFX600: buffer_load_dword v137, off, s[44:47], s52 offset:1186 ; encoding: [0xa2,0x04,0x30,0xe0,0x00,0x89,0x0b,0x34]

buffer_load_dword v[28:29], off, s[4:7], s8 slc tfe
// GFX600: buffer_load_dword v[28:29], off, s[4:7], s8 slc tfe ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x1c,0xc1,0x08]

buffer_load_dword v85, v[24:25], s[100:103], s52 addr64
// GFX600: buffer_load_dword v85, v[24:25], s[100:103], s52 addr64 ; encoding: [0x00,0x80,0x30,0xe0,0x18,0x55,0x19,0x34]

buffer_load_dword v[4:5], v[18:19], s[76:79], s52 addr64 tfe
// GFX600: buffer_load_dword v[4:5], v[18:19], s[76:79], s52 addr64 tfe ; encoding: [0x00,0x80,0x30,0xe0,0x12,0x04,0x93,0x34]

buffer_load_dword v9, v27, s[4:7], s60 idxen offset:3016
// GFX600: buffer_load_dword v9, v27, s[4:7], s60 idxen offset:3016 ; encoding: [0xc8,0x2b,0x30,0xe0,0x1b,0x09,0x01,0x3c]

buffer_load_dword v78, v[80:81], s[36:39], 4.0 idxen offen offset:1717
// GFX600: buffer_load_dword v78, v[80:81], s[36:39], 4.0 idxen offen offset:1717 ; encoding: [0xb5,0x36,0x30,0xe0,0x50,0x4e,0x09,0xf6]

buffer_load_dword v[82:83], v[194:195], s[40:43], s0 idxen offen offset:2196 tfe
// GFX600: buffer_load_dword v[82:83], v[194:195], s[40:43], s0 idxen offen offset:2196 tfe ; encoding: [0x94,0x38,0x30,0xe0,0xc2,0x52,0x8a,0x00]

buffer_load_dword v[78:79], v242, s[68:71], s60 idxen tfe
// GFX600: buffer_load_dword v[78:79], v242, s[68:71], s60 idxen tfe ; encoding: [0x00,0x20,0x30,0xe0,0xf2,0x4e,0x91,0x3c]

buffer_load_dword v105, v59, s[52:55], s24 offen
// GFX600: buffer_load_dword v105, v59, s[52:55], s24 offen ; encoding: [0x00,0x10,0x30,0xe0,0x3b,0x69,0x0d,0x18]

buffer_load_dword v[242:243], v79, s[0:3], s0 offen tfe
// GFX600: buffer_load_dword v[242:243], v79, s[0:3], s0 offen tfe ; encoding: [0x00,0x10,0x30,0xe0,0x4f,0xf2,0x80,0x00]

buffer_load_dwordx2 v[29:30], off, s[20:23], s60
// GFX600: buffer_load_dwordx2 v[29:30], off, s[20:23], s60 ; encoding: [0x00,0x00,0x34,0xe0,0x00,0x1d,0x05,0x3c]

buffer_load_dwordx2 v[24:26], off, s[52:55], s24 glc tfe
// GFX600: buffer_load_dwordx2 v[24:26], off, s[52:55], s24 glc tfe ; encoding: [0x00,0x40,0x34,0xe0,0x00,0x18,0x8d,0x18]

buffer_load_dwordx2 v[84:85], v[32:33], s[56:59], s68 addr64
// GFX600: buffer_load_dwordx2 v[84:85], v[32:33], s[56:59], s68 addr64 ; encoding: [0x00,0x80,0x34,0xe0,0x20,0x54,0x0e,0x44]

buffer_load_dwordx2 v[108:110], v[149:150], s[28:31], s48 addr64 offset:6 tfe
// GFX600: buffer_load_dwordx2 v[108:110], v[149:150], s[28:31], s48 addr64 offset:6 tfe ; encoding: [0x06,0x80,0x34,0xe0,0x95,0x6c,0x87,0x30]

buffer_load_dwordx2 v[127:128], v107, s[8:11], s0 idxen
// GFX600: buffer_load_dwordx2 v[127:128], v107, s[8:11], s0 idxen ; encoding: [0x00,0x20,0x34,0xe0,0x6b,0x7f,0x02,0x00]

buffer_load_dwordx2 v[106:107], v[124:125], s[28:31], s72 idxen offen
// GFX600: buffer_load_dwordx2 v[106:107], v[124:125], s[28:31], s72 idxen offen ; encoding: [0x00,0x30,0x34,0xe0,0x7c,0x6a,0x07,0x48]

buffer_load_dwordx2 v[82:84], v[78:79], s[60:63], s12 idxen offen tfe
// GFX600: buffer_load_dwordx2 v[82:84], v[78:79], s[60:63], s12 idxen offen tfe ; encoding: [0x00,0x30,0x34,0xe0,0x4e,0x52,0x8f,0x0c]

buffer_load_dwordx2 v[2:4], v41, s[32:35], s18 idxen tfe
// GFX600: buffer_load_dwordx2 v[2:4], v41, s[32:35], s18 idxen tfe ; encoding: [0x00,0x20,0x34,0xe0,0x29,0x02,0x88,0x12]

buffer_load_dwordx2 v[80:81], v62, s[16:19], s16 offen offset:257 slc
// GFX600: buffer_load_dwordx2 v[80:81], v62, s[16:19], s16 offen offset:257 slc ; encoding: [0x01,0x11,0x34,0xe0,0x3e,0x50,0x44,0x10]

buffer_load_dwordx2 v[64:66], v90, s[8:11], s4 offen offset:2049 tfe
// GFX600: buffer_load_dwordx2 v[64:66], v90, s[8:11], s4 offen offset:2049 tfe ; encoding: [0x01,0x18,0x34,0xe0,0x5a,0x40,0x82,0x04]

buffer_load_dwordx3 v[122:124], off, s[76:79], s64
// GFX600: buffer_load_dwordx3 v[122:124], off, s[76:79], s64 ; encoding: [0x00,0x00,0x3c,0xe0,0x00,0x7a,0x13,0x40]

buffer_load_dwordx3 v[37:40], off, s[8:11], s32 tfe
// GFX600: buffer_load_dwordx3 v[37:40], off, s[8:11], s32 tfe ; encoding: [0x00,0x00,0x3c,0xe0,0x00,0x25,0x82,0x20]

buffer_load_dwordx3 v[12:14], v[30:31], ttmp[4:7], s72 addr64
// GFX600: buffer_load_dwordx3 v[12:14], v[30:31], ttmp[4:7], s72 addr64 ; encoding: [0x00,0x80,0x3c,0xe0,0x1e,0x0c,0x1d,0x48]

buffer_load_dwordx3 v[68:71], v[134:135], s[24:27], s12 addr64 tfe
// GFX600: buffer_load_dwordx3 v[68:71], v[134:135], s[24:27], s12 addr64 tfe ; encoding: [0x00,0x80,0x3c,0xe0,0x86,0x44,0x86,0x0c]

buffer_load_dwordx3 v[10:12], v82, s[76:79], s33 idxen offset:1536 slc
// GFX600: buffer_load_dwordx3 v[10:12], v82, s[76:79], s33 idxen offset:1536 slc ; encoding: [0x00,0x26,0x3c,0xe0,0x52,0x0a,0x53,0x21]

buffer_load_dwordx3 v[48:50], v[2:3], s[36:39], s68 idxen offen
// GFX600: buffer_load_dwordx3 v[48:50], v[2:3], s[36:39], s68 idxen offen ; encoding: [0x00,0x30,0x3c,0xe0,0x02,0x30,0x09,0x44]

buffer_load_dwordx3 v[68:71], v[10:11], s[64:67], s56 idxen offen glc tfe
// GFX600: buffer_load_dwordx3 v[68:71], v[10:11], s[64:67], s56 idxen offen glc tfe ; encoding: [0x00,0x70,0x3c,0xe0,0x0a,0x44,0x90,0x38]

buffer_load_dwordx3 v[73:76], v94, s[4:7], exec_lo idxen offset:512 tfe
// GFX600: buffer_load_dwordx3 v[73:76], v94, s[4:7], exec_lo idxen offset:512 tfe ; encoding: [0x00,0x22,0x3c,0xe0,0x5e,0x49,0x81,0x7e]

buffer_load_dwordx3 v[64:66], v240, s[68:71], s0 offen
// GFX600: buffer_load_dwordx3 v[64:66], v240, s[68:71], s0 offen ; encoding: [0x00,0x10,0x3c,0xe0,0xf0,0x40,0x11,0x00]

buffer_load_dwordx3 v[70:73], v40, s[48:51], s68 offen tfe
// GFX600: buffer_load_dwordx3 v[70:73], v40, s[48:51], s68 offen tfe ; encoding: [0x00,0x10,0x3c,0xe0,0x28,0x46,0x8c,0x44]

buffer_load_dwordx4 v[70:73], off, s[72:75], s24
// GFX600: buffer_load_dwordx4 v[70:73], off, s[72:75], s24 ; encoding: [0x00,0x00,0x38,0xe0,0x00,0x46,0x12,0x18]

buffer_load_dwordx4 v[166:170], off, s[20:23], s68 tfe
// GFX600: buffer_load_dwordx4 v[166:170], off, s[20:23], s68 tfe ; encoding: [0x00,0x00,0x38,0xe0,0x00,0xa6,0x85,0x44]

buffer_load_dwordx4 v[106:109], v[70:71], s[28:31], s44 addr64
// GFX600: buffer_load_dwordx4 v[106:109], v[70:71], s[28:31], s44 addr64 ; encoding: [0x00,0x80,0x38,0xe0,0x46,0x6a,0x07,0x2c]

buffer_load_dwordx4 v[145:149], v[80:81], s[16:19], s8 addr64 tfe
// GFX600: buffer_load_dwordx4 v[145:149], v[80:81], s[16:19], s8 addr64 tfe ; encoding: [0x00,0x80,0x38,0xe0,0x50,0x91,0x84,0x08]

buffer_load_dwordx4 v[8:11], v79, s[72:75], 17 idxen
// GFX600: buffer_load_dwordx4 v[8:11], v79, s[72:75], 17 idxen ; encoding: [0x00,0x20,0x38,0xe0,0x4f,0x08,0x12,0x91]

buffer_load_dwordx4 v[14:17], v[4:5], s[16:19], s44 idxen offen offset:3
// GFX600: buffer_load_dwordx4 v[14:17], v[4:5], s[16:19], s44 idxen offen offset:3 ; encoding: [0x03,0x30,0x38,0xe0,0x04,0x0e,0x04,0x2c]

buffer_load_dwordx4 v[51:55], v[241:242], s[52:55], 30 idxen offen tfe
// GFX600: buffer_load_dwordx4 v[51:55], v[241:242], s[52:55], 30 idxen offen tfe ; encoding: [0x00,0x30,0x38,0xe0,0xf1,0x33,0x8d,0x9e]

buffer_load_dwordx4 v[88:92], v49, ttmp[8:11], s40 idxen offset:769 tfe
// GFX600: buffer_load_dwordx4 v[88:92], v49, ttmp[8:11], s40 idxen offset:769 tfe ; encoding: [0x01,0x23,0x38,0xe0,0x31,0x58,0x9e,0x28]

buffer_load_dwordx4 v[60:63], v47, s[44:47], 47 offen
// GFX600: buffer_load_dwordx4 v[60:63], v47, s[44:47], 47 offen ; encoding: [0x00,0x10,0x38,0xe0,0x2f,0x3c,0x0b,0xaf]

buffer_load_dwordx4 v[48:52], v70, s[52:55], src_vccz offen offset:256 tfe
// GFX600: buffer_load_dwordx4 v[48:52], v70, s[52:55], src_vccz offen offset:256 tfe ; encoding: [0x00,0x11,0x38,0xe0,0x46,0x30,0x8d,0xfb]

buffer_load_format_x off, s[28:31], s68 lds
// GFX600: buffer_load_format_x off, s[28:31], s68 lds ; encoding: [0x00,0x00,0x01,0xe0,0x00,0x00,0x07,0x44]

buffer_load_format_x v[183:184], ttmp[4:7], -2.0 addr64 offset:517 lds
// GFX600: buffer_load_format_x v[183:184], ttmp[4:7], -2.0 addr64 offset:517 lds ; encoding: [0x05,0x82,0x01,0xe0,0xb7,0x00,0x1d,0xf5]

buffer_load_format_x v76, s[52:55], s32 idxen offset:405 lds
// GFX600: buffer_load_format_x v76, s[52:55], s32 idxen offset:405 lds ; encoding: [0x95,0x21,0x01,0xe0,0x4c,0x00,0x0d,0x20]

buffer_load_format_x v[48:49], s[40:43], s19 idxen offen offset:309 glc slc lds
// GFX600: buffer_load_format_x v[48:49], s[40:43], s19 idxen offen offset:309 glc slc lds ; encoding: [0x35,0x71,0x01,0xe0,0x30,0x00,0x4a,0x13]

buffer_load_format_x v255, s[36:39], s28 offen lds
// GFX600: buffer_load_format_x v255, s[36:39], s28 offen lds ; encoding: [0x00,0x10,0x01,0xe0,0xff,0x00,0x09,0x1c]

buffer_load_format_x v72, off, s[60:63], 12 offset:1030
// GFX600: buffer_load_format_x v72, off, s[60:63], 12 offset:1030 ; encoding: [0x06,0x04,0x00,0xe0,0x00,0x48,0x0f,0x8c]

buffer_load_format_x v[78:79], off, s[60:63], s53 tfe
// GFX600: buffer_load_format_x v[78:79], off, s[60:63], s53 tfe ; encoding: [0x00,0x00,0x00,0xe0,0x00,0x4e,0x8f,0x35]

buffer_load_format_x v162, v[68:69], s[16:19], s60 addr64 offset:3182
// GFX600: buffer_load_format_x v162, v[68:69], s[16:19], s60 addr64 offset:3182 ; encoding: [0x6e,0x8c,0x00,0xe0,0x44,0xa2,0x04,0x3c]

buffer_load_format_x v[189:190], v[68:69], s[12:15], s76 addr64 offset:893 tfe
// GFX600: buffer_load_format_x v[189:190], v[68:69], s[12:15], s76 addr64 offset:893 tfe ; encoding: [0x7d,0x83,0x00,0xe0,0x44,0xbd,0x83,0x4c]

buffer_load_format_x v69, v12, s[28:31], s16 idxen
// GFX600: buffer_load_format_x v69, v12, s[28:31], s16 idxen ; encoding: [0x00,0x20,0x00,0xe0,0x0c,0x45,0x07,0x10]

buffer_load_format_x v31, v[32:33], s[56:59], s72 idxen offen
// GFX600: buffer_load_format_x v31, v[32:33], s[56:59], s72 idxen offen ; encoding: [0x00,0x30,0x00,0xe0,0x20,0x1f,0x0e,0x48]

buffer_load_format_x v[46:47], v[170:171], s[64:67], s4 idxen offen tfe
// GFX600: buffer_load_format_x v[46:47], v[170:171], s[64:67], s4 idxen offen tfe ; encoding: [0x00,0x30,0x00,0xe0,0xaa,0x2e,0x90,0x04]

buffer_load_format_x v[104:105], v48, s[24:27], s20 idxen tfe
// GFX600: buffer_load_format_x v[104:105], v48, s[24:27], s20 idxen tfe ; encoding: [0x00,0x20,0x00,0xe0,0x30,0x68,0x86,0x14]

buffer_load_format_x v49, v54, s[0:3], s32 offen
// GFX600: buffer_load_format_x v49, v54, s[0:3], s32 offen ; encoding: [0x00,0x10,0x00,0xe0,0x36,0x31,0x00,0x20]

buffer_load_format_x v[165:166], v84, s[76:79], s72 offen slc tfe
// GFX600: buffer_load_format_x v[165:166], v84, s[76:79], s72 offen slc tfe ; encoding: [0x00,0x10,0x00,0xe0,0x54,0xa5,0xd3,0x48]

buffer_load_format_xy v[94:95], off, s[8:11], s73
// GFX600: buffer_load_format_xy v[94:95], off, s[8:11], s73 ; encoding: [0x00,0x00,0x04,0xe0,0x00,0x5e,0x02,0x49]

buffer_load_format_xy v[26:28], off, s[64:67], -2.0 tfe
// GFX600: buffer_load_format_xy v[26:28], off, s[64:67], -2.0 tfe ; encoding: [0x00,0x00,0x04,0xe0,0x00,0x1a,0x90,0xf5]

buffer_load_format_xy v[34:35], v[84:85], s[4:7], s36 addr64
// GFX600: buffer_load_format_xy v[34:35], v[84:85], s[4:7], s36 addr64 ; encoding: [0x00,0x80,0x04,0xe0,0x54,0x22,0x01,0x24]

buffer_load_format_xy v[26:28], v[80:81], s[32:35], s36 addr64 offset:660 glc tfe
// GFX600: buffer_load_format_xy v[26:28], v[80:81], s[32:35], s36 addr64 offset:660 glc tfe ; encoding: [0x94,0xc2,0x04,0xe0,0x50,0x1a,0x88,0x24]

buffer_load_format_xy v[140:141], v9, s[0:3], s56 idxen offset:352
// GFX600: buffer_load_format_xy v[140:141], v9, s[0:3], s56 idxen offset:352 ; encoding: [0x60,0x21,0x04,0xe0,0x09,0x8c,0x00,0x38]

buffer_load_format_xy v[66:67], v[165:166], s[8:11], s40 idxen offen offset:3965
// GFX600: buffer_load_format_xy v[66:67], v[165:166], s[8:11], s40 idxen offen offset:3965 ; encoding: [0x7d,0x3f,0x04,0xe0,0xa5,0x42,0x02,0x28]

buffer_load_format_xy v[132:134], v[127:128], s[12:15], s28 idxen offen slc tfe
// GFX600: buffer_load_format_xy v[132:134], v[127:128], s[12:15], s28 idxen offen slc tfe ; encoding: [0x00,0x30,0x04,0xe0,0x7f,0x84,0xc3,0x1c]

buffer_load_format_xy v[214:216], v25, s[36:39], s32 idxen glc tfe
// GFX600: buffer_load_format_xy v[214:216], v25, s[36:39], s32 idxen glc tfe ; encoding: [0x00,0x60,0x04,0xe0,0x19,0xd6,0x89,0x20]

buffer_load_format_xy v[56:57], v37, s[64:67], s44 offen
// GFX600: buffer_load_format_xy v[56:57], v37, s[64:67], s44 offen ; encoding: [0x00,0x10,0x04,0xe0,0x25,0x38,0x10,0x2c]

buffer_load_format_xy v[12:14], v72, s[72:75], s0 offen tfe
// GFX600: buffer_load_format_xy v[12:14], v72, s[72:75], s0 offen tfe ; encoding: [0x00,0x10,0x04,0xe0,0x48,0x0c,0x92,0x00]

buffer_load_format_xyz v[66:68], off, s[60:63], s28 offset:2322
// GFX600: buffer_load_format_xyz v[66:68], off, s[60:63], s28 offset:2322 ; encoding: [0x12,0x09,0x08,0xe0,0x00,0x42,0x0f,0x1c]

buffer_load_format_xyz v[236:239], off, s[72:75], s0 tfe
// GFX600: buffer_load_format_xyz v[236:239], off, s[72:75], s0 tfe ; encoding: [0x00,0x00,0x08,0xe0,0x00,0xec,0x92,0x00]

buffer_load_format_xyz v[62:64], v[92:93], s[56:59], s52 addr64
// GFX600: buffer_load_format_xyz v[62:64], v[92:93], s[56:59], s52 addr64 ; encoding: [0x00,0x80,0x08,0xe0,0x5c,0x3e,0x0e,0x34]

buffer_load_format_xyz v[240:243], v[30:31], s[28:31], s64 addr64 slc tfe
// GFX600: buffer_load_format_xyz v[240:243], v[30:31], s[28:31], s64 addr64 slc tfe ; encoding: [0x00,0x80,0x08,0xe0,0x1e,0xf0,0xc7,0x40]

buffer_load_format_xyz v[24:26], v204, s[40:43], s72 idxen offset:2130
// GFX600: buffer_load_format_xyz v[24:26], v204, s[40:43], s72 idxen offset:2130 ; encoding: [0x52,0x28,0x08,0xe0,0xcc,0x18,0x0a,0x48]

buffer_load_format_xyz v[130:132], v[16:17], s[24:27], s4 idxen offen glc
// GFX600: buffer_load_format_xyz v[130:132], v[16:17], s[24:27], s4 idxen offen glc ; encoding: [0x00,0x70,0x08,0xe0,0x10,0x82,0x06,0x04]

buffer_load_format_xyz v[88:91], v[109:110], s[76:79], s56 idxen offen tfe
// GFX600: buffer_load_format_xyz v[88:91], v[109:110], s[76:79], s56 idxen offen tfe ; encoding: [0x00,0x30,0x08,0xe0,0x6d,0x58,0x93,0x38]

buffer_load_format_xyz v[76:79], v49, s[76:79], s72 idxen offset:2166 tfe
// GFX600: buffer_load_format_xyz v[76:79], v49, s[76:79], s72 idxen offset:2166 tfe ; encoding: [0x76,0x28,0x08,0xe0,0x31,0x4c,0x93,0x48]

buffer_load_format_xyz v[21:23], v47, s[4:7], s4 offen slc
// GFX600: buffer_load_format_xyz v[21:23], v47, s[4:7], s4 offen slc ; encoding: [0x00,0x10,0x08,0xe0,0x2f,0x15,0x41,0x04]

buffer_load_format_xyz v[70:73], v208, s[24:27], s3 offen tfe
// GFX600: buffer_load_format_xyz v[70:73], v208, s[24:27], s3 offen tfe ; encoding: [0x00,0x10,0x08,0xe0,0xd0,0x46,0x86,0x03]

buffer_load_format_xyzw v[82:85], off, s[28:31], s76
// GFX600: buffer_load_format_xyzw v[82:85], off, s[28:31], s76 ; encoding: [0x00,0x00,0x0c,0xe0,0x00,0x52,0x07,0x4c]

buffer_load_format_xyzw v[9:13], off, s[8:11], s24 tfe
// GFX600: buffer_load_format_xyzw v[9:13], off, s[8:11], s24 tfe ; encoding: [0x00,0x00,0x0c,0xe0,0x00,0x09,0x82,0x18]

buffer_load_format_xyzw v[36:39], v[48:49], s[60:63], s64 addr64
// GFX600: buffer_load_format_xyzw v[36:39], v[48:49], s[60:63], s64 addr64 ; encoding: [0x00,0x80,0x0c,0xe0,0x30,0x24,0x0f,0x40]

buffer_load_format_xyzw v[8:12], v[46:47], s[36:39], s8 addr64 tfe
// GFX600: buffer_load_format_xyzw v[8:12], v[46:47], s[36:39], s8 addr64 tfe ; encoding: [0x00,0x80,0x0c,0xe0,0x2e,0x08,0x89,0x08]

buffer_load_format_xyzw v[62:65], v92, s[92:95], s28 idxen
// GFX600: buffer_load_format_xyzw v[62:65], v92, s[92:95], s28 idxen ; encoding: [0x00,0x20,0x0c,0xe0,0x5c,0x3e,0x17,0x1c]

buffer_load_format_xyzw v[27:30], v[52:53], s[28:31], s99 idxen offen
// GFX600: buffer_load_format_xyzw v[27:30], v[52:53], s[28:31], s99 idxen offen ; encoding: [0x00,0x30,0x0c,0xe0,0x34,0x1b,0x07,0x63]

buffer_load_format_xyzw v[242:246], v[14:15], s[68:71], s8 idxen offen tfe
// GFX600: buffer_load_format_xyzw v[242:246], v[14:15], s[68:71], s8 idxen offen tfe ; encoding: [0x00,0x30,0x0c,0xe0,0x0e,0xf2,0x91,0x08]

buffer_load_format_xyzw v[80:84], v89, s[60:63], s99 idxen tfe
// GFX600: buffer_load_format_xyzw v[80:84], v89, s[60:63], s99 idxen tfe ; encoding: [0x00,0x20,0x0c,0xe0,0x59,0x50,0x8f,0x63]

buffer_load_format_xyzw v[50:53], v37, s[36:39], s72 offen
// GFX600: buffer_load_format_xyzw v[50:53], v37, s[36:39], s72 offen ; encoding: [0x00,0x10,0x0c,0xe0,0x25,0x32,0x09,0x48]

buffer_load_format_xyzw v[110:114], v62, s[24:27], tba_lo offen tfe
// GFX600: buffer_load_format_xyzw v[110:114], v62, s[24:27], tba_lo offen tfe ; encoding: [0x00,0x10,0x0c,0xe0,0x3e,0x6e,0x86,0x6c]

buffer_load_sbyte off, s[56:59], s76 offset:3072 lds
// GFX600: buffer_load_sbyte off, s[56:59], s76 offset:3072 lds ; encoding: [0x00,0x0c,0x25,0xe0,0x00,0x00,0x0e,0x4c]

buffer_load_sbyte v[6:7], s[68:71], m0 addr64 lds
// GFX600: buffer_load_sbyte v[6:7], s[68:71], m0 addr64 lds ; encoding: [0x00,0x80,0x25,0xe0,0x06,0x00,0x11,0x7c]

buffer_load_sbyte v74, s[56:59], s44 idxen lds
// GFX600: buffer_load_sbyte v74, s[56:59], s44 idxen lds ; encoding: [0x00,0x20,0x25,0xe0,0x4a,0x00,0x0e,0x2c]

buffer_load_sbyte v[80:81], s[0:3], s37 idxen offen lds
// GFX600: buffer_load_sbyte v[80:81], s[0:3], s37 idxen offen lds ; encoding: [0x00,0x30,0x25,0xe0,0x50,0x00,0x00,0x25]

buffer_load_sbyte v255, s[4:7], s0 offen lds
// GFX600: buffer_load_sbyte v255, s[4:7], s0 offen lds ; encoding: [0x00,0x10,0x25,0xe0,0xff,0x00,0x01,0x00]

buffer_load_sbyte v87, off, s[40:43], s40
// GFX600: buffer_load_sbyte v87, off, s[40:43], s40 ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x57,0x0a,0x28]

buffer_load_sbyte v[2:3], off, s[32:35], s24 tfe
// GFX600: buffer_load_sbyte v[2:3], off, s[32:35], s24 tfe ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x02,0x88,0x18]

buffer_load_sbyte v4, v[76:77], s[60:63], s44 addr64
// GFX600: buffer_load_sbyte v4, v[76:77], s[60:63], s44 addr64 ; encoding: [0x00,0x80,0x24,0xe0,0x4c,0x04,0x0f,0x2c]

buffer_load_sbyte v[6:7], v[60:61], s[20:23], s56 addr64 tfe
// GFX600: buffer_load_sbyte v[6:7], v[60:61], s[20:23], s56 addr64 tfe ; encoding: [0x00,0x80,0x24,0xe0,0x3c,0x06,0x85,0x38]

buffer_load_sbyte v50, v255, s[72:75], s68 idxen offset:3625 glc
// GFX600: buffer_load_sbyte v50, v255, s[72:75], s68 idxen offset:3625 glc ; encoding: [0x29,0x6e,0x24,0xe0,0xff,0x32,0x12,0x44]

buffer_load_sbyte v231, v[55:56], s[64:67], s60 idxen offen glc slc
// GFX600: buffer_load_sbyte v231, v[55:56], s[64:67], s60 idxen offen glc slc ; encoding: [0x00,0x70,0x24,0xe0,0x37,0xe7,0x50,0x3c]

buffer_load_sbyte v[34:35], v[64:65], s[72:75], s56 idxen offen slc tfe
// GFX600: buffer_load_sbyte v[34:35], v[64:65], s[72:75], s56 idxen offen slc tfe ; encoding: [0x00,0x30,0x24,0xe0,0x40,0x22,0xd2,0x38]

buffer_load_sbyte v[4:5], v80, s[36:39], s68 idxen tfe
// GFX600: buffer_load_sbyte v[4:5], v80, s[36:39], s68 idxen tfe ; encoding: [0x00,0x20,0x24,0xe0,0x50,0x04,0x89,0x44]

buffer_load_sbyte v26, v89, s[20:23], s60 offen
// GFX600: buffer_load_sbyte v26, v89, s[20:23], s60 offen ; encoding: [0x00,0x10,0x24,0xe0,0x59,0x1a,0x05,0x3c]

buffer_load_sbyte v[187:188], v86, s[48:51], tba_hi offen offset:1088 tfe
// GFX600: buffer_load_sbyte v[187:188], v86, s[48:51], tba_hi offen offset:1088 tfe ; encoding: [0x40,0x14,0x24,0xe0,0x56,0xbb,0x8c,0x6d]

buffer_load_sshort off, s[4:7], s16 lds
// GFX600: buffer_load_sshort off, s[4:7], s16 lds ; encoding: [0x00,0x00,0x2d,0xe0,0x00,0x00,0x01,0x10]

buffer_load_sshort v[84:85], s[56:59], s4 addr64 lds
// GFX600: buffer_load_sshort v[84:85], s[56:59], s4 addr64 lds ; encoding: [0x00,0x80,0x2d,0xe0,0x54,0x00,0x0e,0x04]

buffer_load_sshort v71, s[0:3], src_vccz idxen lds
// GFX600: buffer_load_sshort v71, s[0:3], src_vccz idxen lds ; encoding: [0x00,0x20,0x2d,0xe0,0x47,0x00,0x00,0xfb]

buffer_load_sshort v[10:11], s[0:3], s68 idxen offen lds
// GFX600: buffer_load_sshort v[10:11], s[0:3], s68 idxen offen lds ; encoding: [0x00,0x30,0x2d,0xe0,0x0a,0x00,0x00,0x44]

buffer_load_sshort v89, s[96:99], s76 offen lds
// GFX600: buffer_load_sshort v89, s[96:99], s76 offen lds ; encoding: [0x00,0x10,0x2d,0xe0,0x59,0x00,0x18,0x4c]

buffer_load_sshort v23, off, s[60:63], s31
// GFX600: buffer_load_sshort v23, off, s[60:63], s31 ; encoding: [0x00,0x00,0x2c,0xe0,0x00,0x17,0x0f,0x1f]

buffer_load_sshort v[26:27], off, s[60:63], s28 glc slc tfe
// GFX600: buffer_load_sshort v[26:27], off, s[60:63], s28 glc slc tfe ; encoding: [0x00,0x40,0x2c,0xe0,0x00,0x1a,0xcf,0x1c]

buffer_load_sshort v163, v[16:17], s[56:59], s0 addr64 glc
// GFX600: buffer_load_sshort v163, v[16:17], s[56:59], s0 addr64 glc ; encoding: [0x00,0xc0,0x2c,0xe0,0x10,0xa3,0x0e,0x00]

buffer_load_sshort v[22:23], v[40:41], s[40:43], s28 addr64 offset:3352 tfe
// GFX600: buffer_load_sshort v[22:23], v[40:41], s[40:43], s28 addr64 offset:3352 tfe ; encoding: [0x18,0x8d,0x2c,0xe0,0x28,0x16,0x8a,0x1c]

buffer_load_sshort v68, v85, s[20:23], s24 idxen offset:2177
// GFX600: buffer_load_sshort v68, v85, s[20:23], s24 idxen offset:2177 ; encoding: [0x81,0x28,0x2c,0xe0,0x55,0x44,0x05,0x18]

buffer_load_sshort v27, v[40:41], s[44:47], s13 idxen offen slc
// GFX600: buffer_load_sshort v27, v[40:41], s[44:47], s13 idxen offen slc ; encoding: [0x00,0x30,0x2c,0xe0,0x28,0x1b,0x4b,0x0d]

buffer_load_sshort v[91:92], v[149:150], ttmp[4:7], s63 idxen offen glc slc tfe
// GFX600: buffer_load_sshort v[91:92], v[149:150], ttmp[4:7], s63 idxen offen glc slc tfe ; encoding: [0x00,0x70,0x2c,0xe0,0x95,0x5b,0xdd,0x3f]

buffer_load_sshort v[183:184], v21, s[28:31], 30 idxen offset:2834 glc slc tfe
// GFX600: buffer_load_sshort v[183:184], v21, s[28:31], 30 idxen offset:2834 glc slc tfe ; encoding: [0x12,0x6b,0x2c,0xe0,0x15,0xb7,0xc7,0x9e]

buffer_load_sshort v165, v75, ttmp[0:3], 4.0 offen offset:2116
// GFX600: buffer_load_sshort v165, v75, ttmp[0:3], 4.0 offen offset:2116 ; encoding: [0x44,0x18,0x2c,0xe0,0x4b,0xa5,0x1c,0xf6]

buffer_load_sshort v[249:250], v82, s[20:23], s48 offen slc tfe
// GFX600: buffer_load_sshort v[249:250], v82, s[20:23], s48 offen slc tfe ; encoding: [0x00,0x10,0x2c,0xe0,0x52,0xf9,0xc5,0x30]

buffer_load_ubyte off, s[12:15], s12 lds
// GFX600: buffer_load_ubyte off, s[12:15], s12 lds ; encoding: [0x00,0x00,0x21,0xe0,0x00,0x00,0x03,0x0c]

buffer_load_ubyte v[110:111], s[76:79], -0.5 addr64 offset:974 lds
// GFX600: buffer_load_ubyte v[110:111], s[76:79], -0.5 addr64 offset:974 lds ; encoding: [0xce,0x83,0x21,0xe0,0x6e,0x00,0x13,0xf1]

buffer_load_ubyte v255, s[72:75], s64 idxen lds
// GFX600: buffer_load_ubyte v255, s[72:75], s64 idxen lds ; encoding: [0x00,0x20,0x21,0xe0,0xff,0x00,0x12,0x40]

buffer_load_ubyte v[22:23], s[12:15], s16 idxen offen lds
// GFX600: buffer_load_ubyte v[22:23], s[12:15], s16 idxen offen lds ; encoding: [0x00,0x30,0x21,0xe0,0x16,0x00,0x03,0x10]

buffer_load_ubyte v43, s[76:79], s0 offen offset:128 lds
// GFX600: buffer_load_ubyte v43, s[76:79], s0 offen offset:128 lds ; encoding: [0x80,0x10,0x21,0xe0,0x2b,0x00,0x13,0x00]

buffer_load_ubyte v82, off, s[48:51], s24
// GFX600: buffer_load_ubyte v82, off, s[48:51], s24 ; encoding: [0x00,0x00,0x20,0xe0,0x00,0x52,0x0c,0x18]

buffer_load_ubyte v[28:29], off, s[84:87], s73 tfe
// GFX600: buffer_load_ubyte v[28:29], off, s[84:87], s73 tfe ; encoding: [0x00,0x00,0x20,0xe0,0x00,0x1c,0x95,0x49]

buffer_load_ubyte v90, v[28:29], s[24:27], s0 addr64 offset:2734
// GFX600: buffer_load_ubyte v90, v[28:29], s[24:27], s0 addr64 offset:2734 ; encoding: [0xae,0x8a,0x20,0xe0,0x1c,0x5a,0x06,0x00]

buffer_load_ubyte v[28:29], v[58:59], s[28:31], s28 addr64 offset:2536 tfe
// GFX600: buffer_load_ubyte v[28:29], v[58:59], s[28:31], s28 addr64 offset:2536 tfe ; encoding: [0xe8,0x89,0x20,0xe0,0x3a,0x1c,0x87,0x1c]

buffer_load_ubyte v18, v8, s[44:47], s76 idxen
// GFX600: buffer_load_ubyte v18, v8, s[44:47], s76 idxen ; encoding: [0x00,0x20,0x20,0xe0,0x08,0x12,0x0b,0x4c]

buffer_load_ubyte v8, v[36:37], s[48:51], s28 idxen offen
// GFX600: buffer_load_ubyte v8, v[36:37], s[48:51], s28 idxen offen ; encoding: [0x00,0x30,0x20,0xe0,0x24,0x08,0x0c,0x1c]

buffer_load_ubyte v[64:65], v[97:98], s[44:47], s48 idxen offen tfe
// GFX600: buffer_load_ubyte v[64:65], v[97:98], s[44:47], s48 idxen offen tfe ; encoding: [0x00,0x30,0x20,0xe0,0x61,0x40,0x8b,0x30]

buffer_load_ubyte v[137:138], v218, s[36:39], s8 idxen offset:339 tfe
// GFX600: buffer_load_ubyte v[137:138], v218, s[36:39], s8 idxen offset:339 tfe ; encoding: [0x53,0x21,0x20,0xe0,0xda,0x89,0x89,0x08]

buffer_load_ubyte v4, v64, s[8:11], 31 offen
// GFX600: buffer_load_ubyte v4, v64, s[8:11], 31 offen ; encoding: [0x00,0x10,0x20,0xe0,0x40,0x04,0x02,0x9f]

buffer_load_ubyte v[92:93], v53, ttmp[4:7], s24 offen glc slc tfe
// GFX600: buffer_load_ubyte v[92:93], v53, ttmp[4:7], s24 offen glc slc tfe ; encoding: [0x00,0x50,0x20,0xe0,0x35,0x5c,0xdd,0x18]

buffer_load_ushort off, s[60:63], s44 offset:345 lds
// GFX600: buffer_load_ushort off, s[60:63], s44 offset:345 lds ; encoding: [0x59,0x01,0x29,0xe0,0x00,0x00,0x0f,0x2c]

buffer_load_ushort v[92:93], s[36:39], ttmp8 addr64 offset:1463 slc lds
// GFX600: buffer_load_ushort v[92:93], s[36:39], ttmp8 addr64 offset:1463 slc lds ; encoding: [0xb7,0x85,0x29,0xe0,0x5c,0x00,0x49,0x78]

buffer_load_ushort v179, s[28:31], s44 idxen lds
// GFX600: buffer_load_ushort v179, s[28:31], s44 idxen lds ; encoding: [0x00,0x20,0x29,0xe0,0xb3,0x00,0x07,0x2c]

buffer_load_ushort v[34:35], s[8:11], ttmp1 idxen offen offset:3010 lds
// GFX600: buffer_load_ushort v[34:35], s[8:11], ttmp1 idxen offen offset:3010 lds ; encoding: [0xc2,0x3b,0x29,0xe0,0x22,0x00,0x02,0x71]

buffer_load_ushort v172, s[60:63], s64 offen lds
// GFX600: buffer_load_ushort v172, s[60:63], s64 offen lds ; encoding: [0x00,0x10,0x29,0xe0,0xac,0x00,0x0f,0x40]

buffer_load_ushort v21, off, s[44:47], s20 offset:1027
// GFX600: buffer_load_ushort v21, off, s[44:47], s20 offset:1027 ; encoding: [0x03,0x04,0x28,0xe0,0x00,0x15,0x0b,0x14]

buffer_load_ushort v[22:23], off, s[72:75], s56 glc tfe
// GFX600: buffer_load_ushort v[22:23], off, s[72:75], s56 glc tfe ; encoding: [0x00,0x40,0x28,0xe0,0x00,0x16,0x92,0x38]

buffer_load_ushort v255, v[161:162], s[88:91], s76 addr64
// GFX600: buffer_load_ushort v255, v[161:162], s[88:91], s76 addr64 ; encoding: [0x00,0x80,0x28,0xe0,0xa1,0xff,0x16,0x4c]

buffer_load_ushort v[48:49], v[42:43], s[76:79], s24 addr64 tfe
// GFX600: buffer_load_ushort v[48:49], v[42:43], s[76:79], s24 addr64 tfe ; encoding: [0x00,0x80,0x28,0xe0,0x2a,0x30,0x93,0x18]

buffer_load_ushort v92, v75, s[68:71], s12 idxen
// GFX600: buffer_load_ushort v92, v75, s[68:71], s12 idxen ; encoding: [0x00,0x20,0x28,0xe0,0x4b,0x5c,0x11,0x0c]

buffer_load_ushort v175, v[114:115], s[72:75], s68 idxen offen glc slc
// GFX600: buffer_load_ushort v175, v[114:115], s[72:75], s68 idxen offen glc slc ; encoding: [0x00,0x70,0x28,0xe0,0x72,0xaf,0x52,0x44]

buffer_load_ushort v[42:43], v[36:37], s[68:71], s68 idxen offen tfe
// GFX600: buffer_load_ushort v[42:43], v[36:37], s[68:71], s68 idxen offen tfe ; encoding: [0x00,0x30,0x28,0xe0,0x24,0x2a,0x91,0x44]

buffer_load_ushort v[46:47], v93, s[16:19], s20 idxen offset:1536 tfe
// GFX600: buffer_load_ushort v[46:47], v93, s[16:19], s20 idxen offset:1536 tfe ; encoding: [0x00,0x26,0x28,0xe0,0x5d,0x2e,0x84,0x14]

buffer_load_ushort v78, v19, s[8:11], s59 offen
// GFX600: buffer_load_ushort v78, v19, s[8:11], s59 offen ; encoding: [0x00,0x10,0x28,0xe0,0x13,0x4e,0x02,0x3b]

buffer_load_ushort v[64:65], v72, ttmp[4:7], s32 offen tfe
// GFX600: buffer_load_ushort v[64:65], v72, ttmp[4:7], s32 offen tfe ; encoding: [0x00,0x10,0x28,0xe0,0x48,0x40,0x9d,0x20]

buffer_store_byte v42, off, s[40:43], s64
// GFX600: buffer_store_byte v42, off, s[40:43], s64 ; encoding: [0x00,0x00,0x60,0xe0,0x00,0x2a,0x0a,0x40]

buffer_store_byte v19, v[191:192], s[12:15], s60 addr64
// GFX600: buffer_store_byte v19, v[191:192], s[12:15], s60 addr64 ; encoding: [0x00,0x80,0x60,0xe0,0xbf,0x13,0x03,0x3c]

buffer_store_byte v61, v238, s[0:3], s76 idxen
// GFX600: buffer_store_byte v61, v238, s[0:3], s76 idxen ; encoding: [0x00,0x20,0x60,0xe0,0xee,0x3d,0x00,0x4c]

buffer_store_byte v29, v[144:145], s[12:15], s52 idxen offen offset:73
// GFX600: buffer_store_byte v29, v[144:145], s[12:15], s52 idxen offen offset:73 ; encoding: [0x49,0x30,0x60,0xe0,0x90,0x1d,0x03,0x34]

buffer_store_byte v135, v59, s[12:15], s8 offen offset:2919 glc slc
// GFX600: buffer_store_byte v135, v59, s[12:15], s8 offen offset:2919 glc slc ; encoding: [0x67,0x5b,0x60,0xe0,0x3b,0x87,0x43,0x08]

buffer_store_dword v95, off, s[28:31], s72 offset:255
// GFX600: buffer_store_dword v95, off, s[28:31], s72 offset:255 ; encoding: [0xff,0x00,0x70,0xe0,0x00,0x5f,0x07,0x48]

buffer_store_dword v40, v[6:7], ttmp[4:7], ttmp2 addr64
// GFX600: buffer_store_dword v40, v[6:7], ttmp[4:7], ttmp2 addr64 ; encoding: [0x00,0x80,0x70,0xe0,0x06,0x28,0x1d,0x72]

buffer_store_dword v64, v64, s[72:75], s40 idxen glc slc
// GFX600: buffer_store_dword v64, v64, s[72:75], s40 idxen glc slc ; encoding: [0x00,0x60,0x70,0xe0,0x40,0x40,0x52,0x28]

buffer_store_dword v255, v[179:180], s[68:71], 25 idxen offen offset:18
// GFX600: buffer_store_dword v255, v[179:180], s[68:71], 25 idxen offen offset:18 ; encoding: [0x12,0x30,0x70,0xe0,0xb3,0xff,0x11,0x99]

buffer_store_dword v2, v255, ttmp[0:3], 37 offen
// GFX600: buffer_store_dword v2, v255, ttmp[0:3], 37 offen ; encoding: [0x00,0x10,0x70,0xe0,0xff,0x02,0x1c,0xa5]

buffer_store_dwordx2 v[178:179], off, s[8:11], s44
// GFX600: buffer_store_dwordx2 v[178:179], off, s[8:11], s44 ; encoding: [0x00,0x00,0x74,0xe0,0x00,0xb2,0x02,0x2c]

buffer_store_dwordx2 v[52:53], v[115:116], s[16:19], s76 addr64
// GFX600: buffer_store_dwordx2 v[52:53], v[115:116], s[16:19], s76 addr64 ; encoding: [0x00,0x80,0x74,0xe0,0x73,0x34,0x04,0x4c]

buffer_store_dwordx2 v[165:166], v82, s[16:19], s43 idxen
// GFX600: buffer_store_dwordx2 v[165:166], v82, s[16:19], s43 idxen ; encoding: [0x00,0x20,0x74,0xe0,0x52,0xa5,0x04,0x2b]

buffer_store_dwordx2 v[178:179], v[18:19], s[44:47], ttmp1 idxen offen offset:1052
// GFX600: buffer_store_dwordx2 v[178:179], v[18:19], s[44:47], ttmp1 idxen offen offset:1052 ; encoding: [0x1c,0x34,0x74,0xe0,0x12,0xb2,0x0b,0x71]

buffer_store_dwordx2 v[4:5], v106, s[56:59], s24 offen
// GFX600: buffer_store_dwordx2 v[4:5], v106, s[56:59], s24 offen ; encoding: [0x00,0x10,0x74,0xe0,0x6a,0x04,0x0e,0x18]

buffer_store_dwordx3 v[25:27], off, s[68:71], s72 offset:1173
// GFX600: buffer_store_dwordx3 v[25:27], off, s[68:71], s72 offset:1173 ; encoding: [0x95,0x04,0x7c,0xe0,0x00,0x19,0x11,0x48]

buffer_store_dwordx3 v[44:46], v[99:100], s[60:63], s8 addr64
// GFX600: buffer_store_dwordx3 v[44:46], v[99:100], s[60:63], s8 addr64 ; encoding: [0x00,0x80,0x7c,0xe0,0x63,0x2c,0x0f,0x08]

buffer_store_dwordx3 v[88:90], v2, s[36:39], s16 idxen glc slc
// GFX600: buffer_store_dwordx3 v[88:90], v2, s[36:39], s16 idxen glc slc ; encoding: [0x00,0x60,0x7c,0xe0,0x02,0x58,0x49,0x10]

buffer_store_dwordx3 v[66:68], v[74:75], s[56:59], s40 idxen offen offset:3978
// GFX600: buffer_store_dwordx3 v[66:68], v[74:75], s[56:59], s40 idxen offen offset:3978 ; encoding: [0x8a,0x3f,0x7c,0xe0,0x4a,0x42,0x0e,0x28]

buffer_store_dwordx3 v[52:54], v189, s[44:47], s72 offen
// GFX600: buffer_store_dwordx3 v[52:54], v189, s[44:47], s72 offen ; encoding: [0x00,0x10,0x7c,0xe0,0xbd,0x34,0x0b,0x48]

buffer_store_dwordx4 v[18:21], off, s[24:27], s0 glc slc
// GFX600: buffer_store_dwordx4 v[18:21], off, s[24:27], s0 glc slc ; encoding: [0x00,0x40,0x78,0xe0,0x00,0x12,0x46,0x00]

buffer_store_dwordx4 v[185:188], v[38:39], s[4:7], s4 addr64
// GFX600: buffer_store_dwordx4 v[185:188], v[38:39], s[4:7], s4 addr64 ; encoding: [0x00,0x80,0x78,0xe0,0x26,0xb9,0x01,0x04]

buffer_store_dwordx4 v[46:49], v82, s[8:11], s8 idxen
// GFX600: buffer_store_dwordx4 v[46:49], v82, s[8:11], s8 idxen ; encoding: [0x00,0x20,0x78,0xe0,0x52,0x2e,0x02,0x08]

buffer_store_dwordx4 v[44:47], v[38:39], s[40:43], s60 idxen offen
// GFX600: buffer_store_dwordx4 v[44:47], v[38:39], s[40:43], s60 idxen offen ; encoding: [0x00,0x30,0x78,0xe0,0x26,0x2c,0x0a,0x3c]

buffer_store_dwordx4 v[80:83], v51, s[36:39], s52 offen offset:1030
// GFX600: buffer_store_dwordx4 v[80:83], v51, s[36:39], s52 offen offset:1030 ; encoding: [0x06,0x14,0x78,0xe0,0x33,0x50,0x09,0x34]

buffer_store_format_x v8, off, s[56:59], vcc_lo offset:617
// GFX600: buffer_store_format_x v8, off, s[56:59], vcc_lo offset:617 ; encoding: [0x69,0x02,0x10,0xe0,0x00,0x08,0x0e,0x6a]

buffer_store_format_x v255, v[90:91], s[48:51], s24 addr64 offset:3583
// GFX600: buffer_store_format_x v255, v[90:91], s[48:51], s24 addr64 offset:3583 ; encoding: [0xff,0x8d,0x10,0xe0,0x5a,0xff,0x0c,0x18]

buffer_store_format_x v80, v153, s[12:15], s46 idxen
// GFX600: buffer_store_format_x v80, v153, s[12:15], s46 idxen ; encoding: [0x00,0x20,0x10,0xe0,0x99,0x50,0x03,0x2e]

buffer_store_format_x v48, v[46:47], s[36:39], s20 idxen offen
// GFX600: buffer_store_format_x v48, v[46:47], s[36:39], s20 idxen offen ; encoding: [0x00,0x30,0x10,0xe0,0x2e,0x30,0x09,0x14]

buffer_store_format_x v203, v8, s[72:75], s72 offen
// GFX600: buffer_store_format_x v203, v8, s[72:75], s72 offen ; encoding: [0x00,0x10,0x10,0xe0,0x08,0xcb,0x12,0x48]

buffer_store_format_xy v[22:23], off, s[8:11], 16
// GFX600: buffer_store_format_xy v[22:23], off, s[8:11], 16 ; encoding: [0x00,0x00,0x14,0xe0,0x00,0x16,0x02,0x90]

buffer_store_format_xy v[86:87], v[74:75], s[72:75], s68 addr64
// GFX600: buffer_store_format_xy v[86:87], v[74:75], s[72:75], s68 addr64 ; encoding: [0x00,0x80,0x14,0xe0,0x4a,0x56,0x12,0x44]

buffer_store_format_xy v[220:221], v254, s[100:103], s48 idxen
// GFX600: buffer_store_format_xy v[220:221], v254, s[100:103], s48 idxen ; encoding: [0x00,0x20,0x14,0xe0,0xfe,0xdc,0x19,0x30]

buffer_store_format_xy v[36:37], v[72:73], ttmp[4:7], s64 idxen offen
// GFX600: buffer_store_format_xy v[36:37], v[72:73], ttmp[4:7], s64 idxen offen ; encoding: [0x00,0x30,0x14,0xe0,0x48,0x24,0x1d,0x40]

buffer_store_format_xy v[52:53], v76, s[8:11], s16 offen
// GFX600: buffer_store_format_xy v[52:53], v76, s[8:11], s16 offen ; encoding: [0x00,0x10,0x14,0xe0,0x4c,0x34,0x02,0x10]

buffer_store_format_xyz v[245:247], off, s[68:71], s68
// GFX600: buffer_store_format_xyz v[245:247], off, s[68:71], s68 ; encoding: [0x00,0x00,0x18,0xe0,0x00,0xf5,0x11,0x44]

buffer_store_format_xyz v[78:80], v[201:202], ttmp[4:7], s72 addr64 offset:2027
// GFX600: buffer_store_format_xyz v[78:80], v[201:202], ttmp[4:7], s72 addr64 offset:2027 ; encoding: [0xeb,0x87,0x18,0xe0,0xc9,0x4e,0x1d,0x48]

buffer_store_format_xyz v[64:66], v4, s[0:3], s82 idxen
// GFX600: buffer_store_format_xyz v[64:66], v4, s[0:3], s82 idxen ; encoding: [0x00,0x20,0x18,0xe0,0x04,0x40,0x00,0x52]

buffer_store_format_xyz v[40:42], v[52:53], s[68:71], ttmp9 idxen offen glc slc
// GFX600: buffer_store_format_xyz v[40:42], v[52:53], s[68:71], ttmp9 idxen offen glc slc ; encoding: [0x00,0x70,0x18,0xe0,0x34,0x28,0x51,0x79]

buffer_store_format_xyz v[20:22], v113, s[76:79], 32 offen
// GFX600: buffer_store_format_xyz v[20:22], v113, s[76:79], 32 offen ; encoding: [0x00,0x10,0x18,0xe0,0x71,0x14,0x13,0xa0]

buffer_store_format_xyzw v[189:192], off, s[56:59], 54
// GFX600: buffer_store_format_xyzw v[189:192], off, s[56:59], 54 ; encoding: [0x00,0x00,0x1c,0xe0,0x00,0xbd,0x0e,0xb6]

buffer_store_format_xyzw v[107:110], v[90:91], ttmp[0:3], s0 addr64 offset:1366 slc
// GFX600: buffer_store_format_xyzw v[107:110], v[90:91], ttmp[0:3], s0 addr64 offset:1366 slc ; encoding: [0x56,0x85,0x1c,0xe0,0x5a,0x6b,0x5c,0x00]

buffer_store_format_xyzw v[86:89], v103, s[20:23], -12 idxen
// GFX600: buffer_store_format_xyzw v[86:89], v103, s[20:23], -12 idxen ; encoding: [0x00,0x20,0x1c,0xe0,0x67,0x56,0x05,0xcc]

buffer_store_format_xyzw v[90:93], v[90:91], s[40:43], ttmp5 idxen offen
// GFX600: buffer_store_format_xyzw v[90:93], v[90:91], s[40:43], ttmp5 idxen offen ; encoding: [0x00,0x30,0x1c,0xe0,0x5a,0x5a,0x0a,0x75]

buffer_store_format_xyzw v[64:67], v89, s[72:75], s72 offen
// GFX600: buffer_store_format_xyzw v[64:67], v89, s[72:75], s72 offen ; encoding: [0x00,0x10,0x1c,0xe0,0x59,0x40,0x12,0x48]

buffer_store_short v90, off, s[56:59], 2.0 offset:3222 glc
// GFX600: buffer_store_short v90, off, s[56:59], 2.0 offset:3222 glc ; encoding: [0x96,0x4c,0x68,0xe0,0x00,0x5a,0x0e,0xf4]

buffer_store_short v208, v[30:31], s[0:3], s100 addr64
// GFX600: buffer_store_short v208, v[30:31], s[0:3], s100 addr64 ; encoding: [0x00,0x80,0x68,0xe0,0x1e,0xd0,0x00,0x64]

buffer_store_short v69, v47, s[60:63], s40 idxen slc
// GFX600: buffer_store_short v69, v47, s[60:63], s40 idxen slc ; encoding: [0x00,0x20,0x68,0xe0,0x2f,0x45,0x4f,0x28]

buffer_store_short v239, v[50:51], s[36:39], s68 idxen offen
// GFX600: buffer_store_short v239, v[50:51], s[36:39], s68 idxen offen ; encoding: [0x00,0x30,0x68,0xe0,0x32,0xef,0x09,0x44]

buffer_store_short v84, v31, s[12:15], s8 offen offset:2081
// GFX600: buffer_store_short v84, v31, s[12:15], s8 offen offset:2081 ; encoding: [0x21,0x18,0x68,0xe0,0x1f,0x54,0x03,0x08]

buffer_wbinvl1
// GFX600: buffer_wbinvl1                          ; encoding: [0x00,0x00,0xc4,0xe1,0x00,0x00,0x00,0x00]

buffer_wbinvl1_sc
// GFX600: buffer_wbinvl1_sc                       ; encoding: [0x00,0x00,0xc0,0xe1,0x00,0x00,0x00,0x00]
