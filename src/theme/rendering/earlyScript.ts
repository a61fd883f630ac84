import { datasetsScript } from '../datasets/head.tsx';

/**
 * The only inline script: what must happen before the first paint, or before the page's module arrives. It is the same
 * text on every site, so one hash allows it in a Content-Security-Policy. Changing it changes the hash in
 * docs/publishing.md, and breaks each policy that names the old one.
 */
export const earlyScript: string = [
  datasetsScript,
  '(()=>{const d=document,r=d.documentElement,to=r.dataset.redirect,',
  'get=k=>{try{return localStorage.getItem(k)}catch{}},t=get("theme");',
  // The colour mode.
  'r.dataset.theme=t=="dark"||t!="light"&&matchMedia("(prefers-color-scheme:dark)").matches?"dark":"light";',
  // A redirect page keeps the query and the fragment, unless its target has its own.
  'if(to){const u=new URL(to,location);u.search||=location.search;u.hash||=location.hash;return location.replace(u)}',
  // Presses are kept for client/main.ts to repeat.
  'self.gatefoldClicks=[];',
  'd.addEventListener("click",e=>self.gatefoldClicks?.push(e.target));',
  // Remembered tabs are selected before each frame that is painted while the document arrives.
  'const q=new URLSearchParams(location.search),tabs=()=>{',
  'for(const g of d.querySelectorAll(".tabs[data-group],.tabs[data-query]")){',
  'const s=g.dataset,v=s.query&&q.get(s.query)||s.group&&get("docusaurus.tab."+s.group);if(!v)continue;',
  'const b=[...g.firstChild?.querySelectorAll("[role=tab]")??[]];',
  'b.some(x=>x.value==v)&&b.forEach((x,i)=>{const on=x.value==v,p=g.children[i+1];',
  'x.ariaSelected=on;x.tabIndex=on?0:-1;if(p)p.hidden=!on})}},',
  'frame=()=>{if(d.readyState=="loading"){tabs();requestAnimationFrame(frame)}};',
  'frame();d.addEventListener("readystatechange",tabs,{once:true})})()',
].join('');
