// Conditionals, and the messages that a program raises itself.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s

.endif
// ERR: :[[@LINE-1]]:1: error: Encountered a .endif that doesn't follow an .if or .else

.else
// ERR: :[[@LINE-1]]:1: error: Encountered a .else that doesn't follow  an .if or an .elseif

.elseif 1
// ERR: :[[@LINE-1]]:1: error: Encountered a .elseif that doesn't follow an .if or  an .elseif

.ifeqs 4, "a"
// ERR: :[[@LINE-1]]:8: error: expected string parameter for '.ifeqs' directive
.endif

.ifnes "a" "b"
// ERR: :[[@LINE-1]]:12: error: expected comma after first string for '.ifnes' directive
.endif

.err
// ERR: :[[@LINE-1]]:1: error: .err encountered

.error
// ERR: :[[@LINE-1]]:1: error: .error directive invoked in source file

.error "stop here"
// ERR: :[[@LINE-1]]:1: error: stop here

.error 4
// ERR: :[[@LINE-1]]:8: error: .error argument must be a string

.warning "go on"
// ERR: :[[@LINE-1]]:1: warning: go on

.warning 4
// ERR: :[[@LINE-1]]:10: error: .warning argument must be a string

.print 4
// ERR: :[[@LINE-1]]:1: error: expected double quoted string after .print

.nothing
// ERR: :[[@LINE-1]]:1: error: unknown directive
