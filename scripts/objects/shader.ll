; A graphics shader, which gives PAL's and Mesa's kinds of metadata.
define amdgpu_cs void @main(ptr addrspace(1) inreg %out, float %x) {
  %negative = fcmp olt float %x, 0.0
  br i1 %negative, label %store, label %done
store:
  store float %x, ptr addrspace(1) %out
  br label %done
done:
  ret void
}
